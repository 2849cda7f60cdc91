// Loaded by every page, after Quarto's scripts and before MathJax.

window.MathJax = {
  // An unknown command becomes an error that the checks can see, and nothing is ever fetched.
  tex: { packages: { "[-]": ["noundefined", "noerrors", "require", "autoload"] } },
  options: { enableMenu: false },
  startup: {
    async pageReady() {
      await MathJax.startup.defaultPageReady();
      // Typesetting has moved everything below the first equation.
      if (performance.getEntriesByType("navigation")[0]?.type === "navigate") {
        document.querySelector(":target")?.scrollIntoView();
      }
    },
  },
};

// The page that is named after a topic comes before the pages that have a section on it.
kFuseIndexOptions.keys.find((key) => key.name === "title").weight = 50;

// The sidebar's sections are links without an address, which only a pointer can press.
document.addEventListener("keydown", (event) => {
  if (["Enter", " "].includes(event.key) && event.target.matches("#quarto-sidebar [role=button]")) {
    event.preventDefault();
    event.target.click();
  }
});

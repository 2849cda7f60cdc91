// What tools/check_site.py asks of each page. Every function but `addresses` returns a list of faults, in words.
window.inspect = (() => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const quote = (text) => `"${text.trim().replace(/\s+/g, " ").slice(0, 60)}"`;
  const pageWidth = () => document.documentElement.clientWidth;
  const section = (element) => element.closest("section")?.id ?? "the opening";

  function textNodes(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    return nodes;
  }

  function equationFault(tex, drawn) {
    const error = drawn.querySelector("[data-mjx-error]");
    if (error) return error.dataset.mjxError;
    if (box(drawn).width === 0) return "it is not visible";
    if (tex.includes("\\tag")) {
      const tag = drawn.querySelector("[data-labels] [data-mml-node=mtd]");
      if (!tag || box(tag).width === 0) return "its number is missing";
      if (box(tag).left < box(drawn.querySelector("[data-table] > g")).right - 1) return "its number overlaps it";
    }
    if (tex.includes("\\underbrace")) {
      const braces = all("[data-mml-node=munder] > [data-mml-node=mo]:last-child", drawn);
      const spans = (brace) => box(brace).width > 0.9 * box(brace.previousElementSibling).width;
      if (!braces.some(spans)) return "its brace does not stretch";
    }
    return null;
  }

  function maths() {
    const faults = all("main .math")
      .filter((span) => !span.querySelector("mjx-container"))
      .map((span) => `${quote(span.textContent)} is not typeset`);
    for (const { math, typesetRoot } of window.MathJax?.startup?.document?.math ?? []) {
      const fault = typesetRoot.closest("main") && equationFault(math, typesetRoot);
      if (fault) faults.push(`${quote(math)}: ${fault}`);
    }
    for (const node of textNodes(document.querySelector("main"))) {
      if (/\$\$|\$\S*[\\_^]\S*.*\$/.test(node.data) && !node.parentElement.closest("pre, code, .math, table")) {
        faults.push(`${quote(node.data)} was not read as maths`);
      }
    }
    return faults;
  }

  function widths() {
    const excess = document.documentElement.scrollWidth - pageWidth();
    if (excess <= 0) return [];
    const clips = (element) =>
      element !== document.body && (getComputedStyle(element).overflowX !== "visible" || clips(element.parentElement));
    const sticksOut = (element) => box(element).right > pageWidth() + 1 && !clips(element.parentElement);
    const culprit = all("body *").find(sticksOut);
    const cause = culprit ? `, because of <${culprit.localName}> ${quote(culprit.textContent)} in ${section(culprit)}` : "";
    return [`the page scrolls sideways by ${excess} pixels${cause}`];
  }

  function tableFault(table) {
    const frame = table.parentElement;
    const edge = box(document.querySelector("main")).right + 1;
    if (box(table).right <= edge) return null;
    if (box(frame).right > edge || getComputedStyle(frame).overflowX !== "auto") return "overflows the page";
    frame.scrollLeft = frame.scrollWidth;
    const name = box(table.querySelector("tbody tr > *"));
    frame.scrollLeft = 0;
    if (name.left < box(frame).left - 1) return "loses its row names when it is scrolled";
    if (name.width > 0.6 * box(frame).width) return "has row names so wide that they hide the other columns";
    return null;
  }

  function tables() {
    return all("main table").flatMap((table) => {
      const fault = tableFault(table);
      return fault ? [`the table ${quote(table.rows[0].innerText)} ${fault}`] : [];
    });
  }

  // The left edge of each row of text that one line of code takes up.
  function rowStarts(line) {
    const rows = [];
    for (const node of textNodes(line).filter((node) => node.data.trim())) {
      const range = document.createRange();
      range.selectNodeContents(node);
      if (rows.length === 0) range.setStart(node, node.data.search(/\S/));
      for (const part of range.getClientRects()) {
        if (rows.length === 0 || part.top > rows.at(-1).top + part.height / 2) rows.push(part);
      }
    }
    return rows.map((row) => row.left);
  }

  function code() {
    const faults = [];
    for (const line of all("main pre > code.sourceCode > span")) {
      if (box(line).height < 1.5 * parseFloat(getComputedStyle(line).lineHeight)) continue;
      const [first, ...wrapped] = rowStarts(line);
      if (wrapped.some((left) => left < first - 1 || left < box(line).left + 1)) {
        faults.push(`${quote(line.textContent)} wraps to column 0, or to the left of its own start`);
      }
    }
    for (const output of all("main .cell-output pre > code")) {
      if (getComputedStyle(output).whiteSpace !== "pre") faults.push(`the output ${quote(output.textContent)} wraps`);
    }
    return faults;
  }

  function altText() {
    return all("main img")
      .filter((image) => !image.alt.trim())
      .map((image) => `a figure in ${section(image)} has no alt text: start its cell with #| fig-alt: "..."`);
  }

  function addresses() {
    return { ids: all("[id]").map((element) => element.id), links: all("a[href]").map((link) => link.href) };
  }

  return { maths, widths, tables, code, altText, addresses };
})();

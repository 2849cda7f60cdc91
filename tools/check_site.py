"""Read the built site in headless Chromium, on a phone's screen and a laptop's, and report what a reader would trip on.

Usage: python tools/check_site.py [SITE]

The browser is $CHROMIUM, or else the first Chromium or Chrome on the PATH.
"""

import os
import shutil
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import unquote, urlsplit

from finish_site import chapter_numbers
from playwright.sync_api import Error, Page, expect, sync_playwright

CHECKS = "loading maths widths tables code alt-text links sidebar anchors search keyboard solutions".split()
LAPTOP, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 800}
SEARCHES = {
    "episode sampling": "book/episodes.html",
    "L1 logistic regression": "book/logistic.html",
    "SimCLR": "book/simclr.html",
    "finetuning heads": "book/heads.html",
}
SPECIMEN = "library/core/site.html"
BROWSERS = ["chromium", "chromium-browser", "google-chrome", "chrome"]
QUIET = [
    *"--disable-gpu --disable-quic --no-first-run --disable-sync".split(),
    *"--disable-background-networking --disable-component-update".split(),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",  # no name is looked up, so nothing leaves the machine
]


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "max-age=3600")  # so that the scripts are fetched and compiled once
        super().end_headers()

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def serving(site: Path) -> Iterator[str]:
    """Serve a folder on this machine, and give its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=str(site))) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


class Reader:
    """A browser tab on the site, and the faults that it has met under each check."""

    def __init__(self, tab: Page, site: Path, root: str) -> None:
        self.tab, self.site, self.root = tab, site, root
        self.pages = [path.relative_to(site).as_posix() for path in sorted(site.rglob("*.html"))]
        self.faults: dict[str, list[str]] = {check: [] for check in CHECKS}
        self.page = ""
        tab.set_default_timeout(20_000)
        tab.add_init_script(path=Path(__file__).with_name("inspect_page.js"))
        tab.on("pageerror", lambda error: self.fault("loading", f"a script failed: {error.message}"))
        tab.on("request", lambda request: self._requested(request.url))

    def _requested(self, url: str) -> None:
        if not url.startswith("http"):
            return
        if not url.startswith(self.root):
            self.fault("loading", f"it needs the network for {url}")
        elif not (self.site / self.file(url)).is_file() and self.file(url) != "favicon.ico":
            self.fault("loading", f"it needs {self.file(url)}, which is missing")

    def file(self, url: str) -> str:
        """The file that one of the site's addresses stands for."""
        path = unquote(urlsplit(url).path)
        return (path + "index.html" if path.endswith("/") else path).removeprefix("/")

    def fault(self, check: str, *causes: str) -> None:
        self.faults[check] += [f"{self.page}: {cause}" for cause in causes]

    def resize(self, screen: dict) -> None:
        if self.tab.viewport_size != screen:
            self.tab.set_viewport_size(screen)

    def open(self, page: str, screen: dict = LAPTOP) -> None:
        self.page = page
        self.resize(screen)
        self.tab.goto(self.root + page)
        self.tab.evaluate("async () => { await window.MathJax?.startup?.promise }")

    @contextmanager
    def trying(self, check: str, action: str) -> Iterator[None]:
        """Turn a step that the browser could not take into a fault."""
        try:
            yield
        except (Error, AssertionError) as error:
            self.fault(check, f"could not {action}: {str(error).splitlines()[0]}")


def check_pages(reader: Reader) -> None:
    """Open every page with its folds unfolded, measure it on both screens, and then follow its links."""
    addresses, screens = {}, [LAPTOP, PHONE]
    for page in reader.pages:
        screens.reverse()  # start on the screen that the last page ended on
        with reader.trying("loading", "read it"):
            reader.open(page, screens[0])
            reader.tab.evaluate("document.querySelectorAll('main details').forEach((fold) => fold.open = true)")
            addresses[page] = reader.tab.evaluate("inspect.addresses()")
            reader.fault("alt-text", *reader.tab.evaluate("inspect.altText()"))
            for screen in screens:
                reader.resize(screen)
                found = reader.tab.evaluate(
                    "['maths', 'widths', 'tables', 'code'].map((check) => [check, inspect[check]()])"
                )
                for check, causes in found:
                    reader.fault(check, *(f"at {screen['width']} pixels, {cause}" for cause in causes))

    for reader.page, held in addresses.items():
        for link in sorted({link for link in held["links"] if link.startswith(reader.root)}):
            file, anchor = reader.file(link), unquote(urlsplit(link).fragment)
            if not (reader.site / file).is_file():
                reader.fault("links", f"it links to {file}, which is missing")
            elif anchor and file in addresses and anchor not in addresses[file]["ids"]:
                reader.fault("links", f"it links to #{anchor}, which {file} does not have")


def check_sidebar(reader: Reader) -> None:
    """The sidebar lists each page once, and the chapters in order straight after the front page."""
    reader.open("index.html")
    links = reader.tab.eval_on_selector_all("#quarto-sidebar a[href]", "(links) => links.map((link) => link.href)")
    listed = [reader.file(link) for link in links]
    for page in reader.pages:
        if listed.count(page) != 1:
            reader.fault("sidebar", f"the sidebar lists {page} {listed.count(page)} times: see _quarto.yml")
    for text in reader.tab.locator("#quarto-sidebar .menu-text").all_text_contents():
        if text.endswith(".ipynb"):
            reader.fault("sidebar", f"_quarto.yml lists {text}, which does not exist")
    chapters = list(chapter_numbers())
    if listed[1 : len(chapters) + 1] != chapters:
        reader.fault("sidebar", "the chapters do not follow the front page in the order of their numbers")


def check_anchors(reader: Reader) -> None:
    """A link to a section shows its heading below the top bar, from another page and from the same one."""
    for page in ["reference.html", *(page for page in SEARCHES.values() if page in reader.pages)]:
        reader.open(page)
        sections = reader.tab.eval_on_selector_all("main section[id]", "(parts) => parts.map((part) => part.id)")
        if not sections:
            continue
        for screen in (LAPTOP, PHONE):
            reader.tab.goto("about:blank")
            for anchor in (sections[len(sections) // 2], sections[0]):  # going back up brings the bar out
                reader.open(f"{page}#{anchor}", screen)
                with reader.trying("anchors", f"see the heading below the top bar at {screen['width']} pixels"):
                    reader.tab.wait_for_timeout(100)  # for Quarto's own scrolling
                    reader.tab.wait_for_function(
                        """() => {
                            const top = document.querySelector(":target > :is(h2, h3, h4)").getBoundingClientRect().top;
                            return top >= document.querySelector("#quarto-header").offsetHeight && top < innerHeight;
                        }""",
                        timeout=3000,
                    )


def check_search(reader: Reader) -> None:
    """Searching for a topic finds its chapter first."""
    for query, chapter in SEARCHES.items():
        with reader.trying("search", f'find anything for "{query}"'):
            reader.open("index.html")
            reader.tab.click("#quarto-search button")
            reader.tab.fill(".aa-Input", query)
            found = reader.file(reader.tab.locator(".aa-Item a[href]").first.evaluate("(result) => result.href"))
            if found != chapter:
                reader.fault("search", f'a search for "{query}" finds {found} first, and not {chapter}')


def tab_to(tab: Page, selector: str) -> None:
    """Press Tab until the focus is on an element that matches."""
    for _ in range(60):
        tab.keyboard.press("Tab")
        if tab.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
    raise AssertionError(f"Tab never reaches {selector}")


def check_keyboard(reader: Reader) -> None:
    """The keyboard alone opens the sidebar and one of its sections, and goes to a chapter."""
    tab = reader.tab
    for screen, key in ((LAPTOP, "Enter"), (PHONE, "Space")):
        with reader.trying("keyboard", f"reach a chapter by Tab and {key} at {screen['width']} pixels"):
            reader.open("glossary.html", screen)
            if screen is PHONE:
                tab_to(tab, ".quarto-btn-toggle")
                tab.keyboard.press(key)
                expect(tab.locator("#quarto-sidebar.show")).to_be_visible()
            tab_to(tab, "#quarto-sidebar [aria-expanded=false]")
            tab.keyboard.press(key)
            expect(tab.locator("#quarto-sidebar a[href*='book/']").first).to_be_visible()
            tab_to(tab, "#quarto-sidebar a[href*='book/']")
            tab.keyboard.press("Enter")
            tab.wait_for_url("**/book/*")


def check_solutions(reader: Reader) -> None:
    """A solution hides its code and its output until it is opened."""
    with reader.trying("solutions", "unfold the solution"):
        reader.open(SPECIMEN)
        parts = [reader.tab.locator(f"details.exercise {part}") for part in ("pre.sourceCode", ".cell-output")]
        for part in parts:
            expect(part).to_be_hidden()
        reader.tab.locator("summary").get_by_text("Solution", exact=True).click()
        for part in parts:
            expect(part).to_be_visible()


def find_browser() -> str | None:
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else BROWSERS
    return next(filter(None, map(shutil.which, names)), None)


def check_site(site: Path = Path("_docs")) -> Counter[str]:
    """Run every check, print the faults, and count the checks that passed, failed and were skipped."""
    browser = find_browser()
    if browser is None or not (site / "index.html").exists():
        reason = f"{site}/ holds no site. Run: make docs" if browser else "no Chromium on the PATH or in $CHROMIUM"
        print(f"skipped the site's {len(CHECKS)} browser checks: {reason}", flush=True)
        return Counter(skipped=len(CHECKS))

    started = time.perf_counter()
    with serving(site) as root, sync_playwright() as playwright:
        reader = Reader(playwright.chromium.launch(executable_path=browser, args=QUIET).new_page(), site, root)
        for check in (check_pages, check_sidebar, check_anchors, check_search, check_keyboard, check_solutions):
            with reader.trying("loading", f"finish {check.__name__}"):
                check(reader)

    failed = {check: faults for check, faults in reader.faults.items() if faults}
    for check, faults in failed.items():
        print(f"FAILED the site's check of {check}", *(f"  {fault}" for fault in dict.fromkeys(faults)), sep="\n")
    if not failed:
        print(f"ok {time.perf_counter() - started:4.0f} s  {len(reader.pages)} pages of {site}/ in Chromium")
    return Counter(passed=len(CHECKS) - len(failed), failed=len(failed))


def tally(count: Counter[str]) -> str:
    return f"{count['passed']} passed, {count['failed']} failed, {count['skipped']} skipped"


if __name__ == "__main__":
    count = check_site(*map(Path, sys.argv[1:2]))
    print(tally(count))
    sys.exit(int(count["failed"] > 0 or count["passed"] == 0))

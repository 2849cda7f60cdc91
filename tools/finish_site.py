"""Make the changes to the rendered site that Quarto has no setting for. `make docs` runs this once after each build.

Usage: python tools/finish_site.py [SITE]
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bs4 import BeautifulSoup, Tag

MATHJAX = "site_libs/mathjax/tex-svg-full.js"  # one file, with its fonts and every TeX extension inside
NUMBER = re.compile(r"^\d+\.\s+")
SHORT = 20  # characters: a table cell of up to this many is a name or a number, and a longer one is prose


def add_class(tag: Tag, name: str) -> None:
    tag["class"] = [*tag.get("class", []), name]


def fetch_mathjax(site: Path) -> bool:
    """Put MathJax and its licence into the site, from its makers' npm package. False if there is no npm."""
    if not shutil.which("npm"):
        print("There is no npm to fetch MathJax with, so the pages will load it from the network.")
        return False
    target = site / MATHJAX
    target.parent.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        subprocess.run(["npm", "install", "--silent", "--prefix", folder, "mathjax@3.2.2"], check=True)
        package = Path(folder, "node_modules/mathjax")
        shutil.copyfile(package / "es5" / target.name, target)
        shutil.copyfile(package / "LICENSE", target.with_name("LICENSE"))
    return True


def use_own_mathjax(page: BeautifulSoup, top: str) -> None:
    """Load MathJax from the site in place of the network. `top` is the way up to the site's root."""
    for script in page.select('script[src*="mathjax"], script[src*="polyfill"]'):
        script.decompose()
    if page.select_one(".math"):
        page.head.append(page.new_tag("script", src=top + MATHJAX, defer=""))


def chapter_numbers() -> dict[str, int]:
    """The number of each chapter's page, in order. nbdev renders `book/07_simclr.ipynb` as `book/simclr.html`."""
    names = [path.stem.partition("_") for path in sorted(Path("nbs/book").glob("[0-9]*_*.ipynb"))]
    return {f"book/{name}.html": int(number) for number, _, name in names}


def number_chapters(page: BeautifulSoup, name: str, numbers: dict[str, int]) -> None:
    """Put each chapter's number before its title, in the sidebar and at the foot, unless the notebook has it there."""
    titles = [(page.select_one("main h1.title"), name)]
    for link in page.select("#quarto-sidebar a[href], .page-navigation a[href]"):
        titles.append((link.select_one(".menu-text, .nav-page-text"), link["href"].lstrip("./")))
    for title, target in titles:
        if target in numbers and not NUMBER.match(title.get_text()):
            title.insert(0, f"{numbers[target]}. ")


def unnumber_search(site: Path) -> None:
    """Drop the numbers from the titles that are searched, since a title that equals the query is ranked first."""
    index = site / "search.json"
    entries = json.loads(index.read_text(encoding="utf-8"))
    for entry in entries:
        entry["title"] = NUMBER.sub("", entry["title"])
    index.write_text(json.dumps(entries), encoding="utf-8")


def unfold_the_book(page: BeautifulSoup) -> None:
    """Open the sidebar's first section, the chapters. Quarto opens only the section that holds the page."""
    section = page.select_one("#quarto-sidebar .sidebar-item-section")
    add_class(section.ul, "show")
    for toggle in section.select("a.collapsed"):
        toggle["class"].remove("collapsed")
        toggle["aria-expanded"] = "true"


def open_to_keyboard(page: BeautifulSoup) -> None:
    """Let Tab reach the sidebar's sections, or skip them all. site.js answers Enter and Space."""
    for toggle in page.select("#quarto-sidebar a.sidebar-link[data-bs-toggle]"):
        toggle.attrs |= {"role": "button", "tabindex": "0"}
    for arrow in page.select("#quarto-sidebar a.sidebar-item-toggle"):
        arrow["aria-hidden"] = "true"  # it only repeats the button beside it
    skip = page.new_tag("a", href="#quarto-document-content", string="Skip to the text")
    skip["class"] = "skip-link visually-hidden-focusable"
    page.body.insert(0, skip)


def fit_tables(page: BeautifulSoup) -> None:
    """Put each table in a box that can scroll, and tell styles.css which cells name a row and which may wrap."""
    for table in page.select("main table"):
        table.wrap(page.new_tag("div", attrs={"class": "table-box"}))
        table.attrs.pop("style", None)
        for widths in table.select("colgroup"):
            widths.decompose()
        spanned = 0  # rows that the last row name still covers
        for row in table.select("tr"):
            cells = row.find_all(["th", "td"], recursive=False)
            if spanned == 0 and cells:
                add_class(cells[0], "row-name")
                spanned = int(cells[0].get("rowspan", 1))
            spanned = max(spanned - 1, 0)
        for cell in table.select("tbody th, tbody td"):
            text = cell.get_text().strip()
            if len(text) > SHORT:
                add_class(cell, "prose")
            elif " ± " in text and cell.string:
                cell.string.replace_with(text.replace("± ", "±\N{NO-BREAK SPACE}"))  # may drop to a second line
            else:
                add_class(cell, "short")


def mark_indents(page: BeautifulSoup) -> None:
    """Record how far each line of code is indented, so that its wrapped part can hang further in."""
    for line in page.select("pre > code.sourceCode > span"):
        text = line.get_text()
        if indent := len(text) - len(text.lstrip(" ")):
            line["style"] = f"--indent: {indent}ch"


def main() -> None:
    site = Path(sys.argv[1] if len(sys.argv) > 1 else "_docs")
    if "skip-link" in (site / "index.html").read_text(encoding="utf-8"):
        sys.exit(f"{site} is finished already. Build it again with: make docs")
    has_mathjax = fetch_mathjax(site)
    numbers = chapter_numbers()
    for path in sorted(site.rglob("*.html")):
        name = path.relative_to(site).as_posix()
        page = BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")
        top = "../" * name.count("/")
        page.head.append(page.new_tag("script", src=top + "site.js", defer=""))
        if has_mathjax:
            use_own_mathjax(page, top)
        number_chapters(page, name, numbers)
        if name == "index.html":
            unfold_the_book(page)
        open_to_keyboard(page)
        fit_tables(page)
        mark_indents(page)
        path.write_text(str(page), encoding="utf-8")
    unnumber_search(site)


if __name__ == "__main__":
    main()

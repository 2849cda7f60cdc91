"""Fail if a chapter imports what a later chapter exports, or lacks a part that every chapter has."""

import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import nbformat


def imported(code: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def faults() -> Iterator[str]:
    later: dict[str, str] = {}  # each module of the chapters seen so far, to its chapter
    for path in sorted(Path("nbs/book").glob("[0-9]*.ipynb"), reverse=True):
        cells = nbformat.read(path, as_version=4).cells
        code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
        for module in set(imported(code)) & set(later):
            yield f"{path} imports {module}, which comes later, in {later[module]}."
        for directive in ("default_exp", "exports", "fig-alt", "solution"):
            if f"#| {directive}" not in code:
                yield f"{path} has no cell marked `#| {directive}`."
        for module in re.findall(r"#\| default_exp (\S+)", code):
            later[f"fsal.{module}"] = path.name


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or 0)

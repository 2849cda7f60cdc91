"""Run each notebook through nbdev_test in a process of its own, and count the cells that check something.

Usage: python tools/run_tests.py [NOTEBOOK ...]

With no notebook named, it runs them all, and then the site's browser checks. The studies check committed figures and
not the library, so they are counted on a line of their own. The last line leaves them out, unless they fail.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import torch
from check_site import check_site, tally

CHECK = re.compile(r"\bassert|\brefusal\(|\bcheck_\w+\(")
STUDIES = Path("nbs/studies").resolve()
FLAG = re.compile(r"^#\| *(slow|gpu) *$", re.MULTILINE)


def checks(notebook: Path) -> list[set[str]]:
    """The test flags of each cell that holds a check."""
    cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
    sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    return [set(FLAG.findall(text)) for text in sources if CHECK.search(text) and "#| export" not in text]


def run(notebook: Path, flags: set[str], scratch: Path) -> Counter[str]:
    """Test one notebook. It stops at its first failing cell, so a failure counts once and nothing in it passes."""
    skip_log = scratch / "-".join(notebook.parts)
    skip_log.touch()
    environment = {"FSAL_SKIP_LOG": str(skip_log), "FSAL_CACHE": str(scratch / "cache"), "OMP_NUM_THREADS": "1"}
    command = [str(Path(sys.executable).with_name("nbdev_test")), "--path", str(notebook), "--flags", " ".join(flags)]
    started = time.perf_counter()
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    if done.returncode or "Success." not in done.stdout:
        print(f"FAILED {notebook}\n{done.stdout}{done.stderr}", flush=True)
        return Counter(failed=1)
    cells = checks(notebook)
    skipped = sum(not needed <= flags for needed in cells) + len(skip_log.read_text().splitlines())
    print(f"ok {time.perf_counter() - started:4.0f} s  {notebook}", flush=True)
    return Counter(passed=len(cells) - skipped, skipped=skipped)


def main() -> int:
    notebooks = [Path(name) for name in sys.argv[1:]] or [
        path for path in sorted(Path("nbs").rglob("*.ipynb")) if ".ipynb_checkpoints" not in path.parts
    ]
    flags = set(os.environ.get("FLAGS", "").split()) | ({"gpu"} if torch.cuda.is_available() else set())
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        counts = list(pool.map(partial(run, flags=flags, scratch=Path(scratch)), notebooks))

    library, studies = Counter[str](), Counter[str]()
    for notebook, count in zip(notebooks, counts):
        (studies if notebook.resolve().is_relative_to(STUDIES) else library).update(count)
    site = Counter[str]() if sys.argv[1:] else check_site()
    for name, count in {"book and library": library, "site": site, "studies' committed figures": studies}.items():
        if count.total():
            print(f"{name}: {tally(count)}")
    total = library + site
    if total:
        total["failed"] += studies["failed"]
    else:  # only studies were asked for
        total = studies
    print(tally(total))
    return int(total["failed"] > 0 or library["passed"] + studies["passed"] == 0)


if __name__ == "__main__":
    sys.exit(main())

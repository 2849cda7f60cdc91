"""Time fsal and its peers on the same work in one run, and keep the ratios in a CSV file."""

import os
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

import pandas as pd
import torch

from fsal.core.devices import hardware
from fsal.core.files import write_text
from fsal.core.tables import as_csv

RESULTS = Path(os.environ.get("FSAL_BENCH_OUT", "runs/speed"))


def timed(work: Callable[[], Any], seconds: float = 1.0) -> tuple[float, Any]:
    """The median time of a call, and its result. A call is repeated until about `seconds` have gone by."""
    times: list[float] = []
    while sum(times) < seconds:
        started = perf_counter()
        result = work()
        if torch.cuda.is_available():
            torch.cuda.synchronize()
        times.append(perf_counter() - started)
    return median(times), result


@dataclass
class Table:
    """The rows of one benchmark. It is written after every row, so a long run shows its progress."""

    name: str = Path(sys.argv[0]).stem
    rows: list[dict[str, Any]] = field(default_factory=list)

    def note(self, **row: Any) -> None:
        row = {name: float(f"{value:.4g}") if isinstance(value, float) else value for name, value in row.items()}
        print(*(f"{name}={value}" for name, value in row.items()), sep="  ", flush=True)
        self.rows.append(row | {"hardware": hardware()})
        write_text(RESULTS / f"{self.name}.csv", as_csv(pd.DataFrame(self.rows)), "benchmark")

    def race(self, work: str, size: str, peer: str, ours: float, theirs: float, **checks: Any) -> None:
        """Record two times, in seconds, for the same work."""
        times = {"seconds": ours, "peer_seconds": theirs, "ratio": theirs / ours}
        self.note(work=work, size=size, peer=peer, **times, **checks)


def made_up_features(classes: int, per_class: int, width: int, spread: float) -> tuple[torch.Tensor, torch.Tensor]:
    """Features like a network's (correlated and never negative), and their classes. `spread` makes tasks harder."""
    generator = torch.Generator().manual_seed(width)
    labels = torch.arange(classes).repeat_interleave(per_class)
    causes = torch.randn(classes, 48, generator=generator)[labels]
    causes = causes + spread * torch.randn(causes.shape, generator=generator)
    mixed = causes @ torch.randn(48, width, generator=generator) / causes.std() / 48**0.5
    return (mixed + 0.5 * torch.randn(mixed.shape, generator=generator)).relu(), labels

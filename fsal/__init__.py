"""Teach a model a new visual concept from a few examples, and measure when that works.

Each name is imported on first use, so that `import fsal` and `fsal --help` do not wait for torch.
"""

from importlib import import_module
from typing import Any

__version__ = "0.1.0"

_HOMES = {
    "FsalError": "core.errors",
    "Dataset": "data.dataset",
    "Episodes": "data.episodes",
    "load": "data.catalogue",
    "readout": "readouts.catalogue",
    "Encoder": "learn.encoders",
    "train": "learn.methods",
    "Results": "analysis.results",
    "probe": "analysis.probing",
    "oneshot": "analysis.one_shot",
    "run": "experiments.workspace",
    "Tagger": "tagging.tagger",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'fsal' has no attribute {name!r}")
    return getattr(import_module(f"fsal.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]

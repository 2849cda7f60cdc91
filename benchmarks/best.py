"""The steps from the paper's method to ours, each on the same episodes.

Usage: best.py RECIPE FOLDER val     choose: validation images, holding out each half of the training attributes
       best.py RECIPE FOLDER test    score: test images, on the test attributes and on those that the paper dropped

FOLDER is the recipe's `--out`, so its encoders are shared. Each figure pools 600 episodes from each of three seeds.
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

import fsal
from fsal.analysis.representations import Joined, Representation
from fsal.analysis.results import Results
from fsal.core.files import digest
from fsal.experiments.workspace import Workspace, open_workspace


def steps(workspace: Workspace) -> dict[str, Representation]:
    """What each row of the ablation reads. Every row is then solved by both `lr` and `prior`."""
    members = workspace.recipe.members(["best"])
    sources = {"u, plain": workspace.encoder("u").read("mean"), "ufta": workspace.encoder("ufta")}
    if "whole" in members:
        sources["ufta-reread"] = sources["ufta"].read(workspace.encoder("whole").blueprint.pooling)
    rows = {name: Representation(each, workspace.data, name) for name, each in sources.items()}
    rows |= workspace.sources(members)
    return rows | {"best": Joined([rows[member] for member in members], workspace.data)}


def scored(workspace: Workspace, images: str, sides: list[str]) -> list[Results]:
    rows = steps(workspace)
    options = {"readout": "lr,prior", "attributes": sides, "images": images}
    return [fsal.probe(workspace.data, rows, seed=seed, **options) for seed in range(3)]


def pooled(runs: list[Results], **about: object) -> Results:
    """Runs that differ only in their episodes, as one."""
    scores = [
        replace(
            same[0],
            accuracy=np.concatenate([each.accuracy for each in same]),
            fingerprint=digest([each.fingerprint for each in same])[:12],
            seed=None,
            weights="",
            protocol="the default protocol, pooled over seeds 0 to 2",
        )
        for same in zip(*runs)
    ]
    return Results(scores, runs[0].about | {"seed": "0 to 2"} | about)


class Fold(Workspace):
    """A workspace that trains on every other training attribute, and tests on those between."""

    def __init__(self, whole: Workspace, number: int) -> None:
        super().__init__(whole.recipe, whole.out / f"fold{number}")
        names, self.whole = whole.data.attribute_split["train"], whole
        self.data = whole.data.resplit(names[number::2], names[1 - number :: 2])

    def encoder(self, name: str) -> fsal.Encoder:
        """U and `parts` see no labels, so the folds share them."""
        return self.whole.encoder(name) if name in ("u", "parts") else super().encoder(name)


def main(recipe: str, folder: str, images: str) -> None:
    workspace = open_workspace(recipe, folder)
    if images == "val":
        runs = [run for number in (0, 1) for run in scored(Fold(workspace, number), "val", ["test"])]
    else:
        split = workspace.data.attribute_split
        dropped = tuple(name for name in workspace.data.attribute_names if name not in split["train"] + split["test"])
        workspace.data = replace(workspace.data, attribute_split={**split, "dropped": dropped})
        runs = scored(workspace, "test", ["test", "dropped"])
    results = pooled(runs, recipe=recipe)
    print(results.table().pivot(index="method", columns=["attributes", "readout", "shots"], values="accuracy").round(2))
    results.save(Path(folder, f"steps-{images}"))


if __name__ == "__main__":
    main(*sys.argv[1:])

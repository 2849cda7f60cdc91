"""Transferability scores for 100 random splits, against a scikit-learn loop, which is timed on two splits."""

import os
from pathlib import Path

import numpy as np
from harness import Table, timed
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

import fsal
from fsal.analysis.transfer import t_scores
from fsal.experiments.splits import random_split


def by_scikit_learn(data: fsal.Dataset) -> list[float]:
    x, targets = (data.labels(data.attribute_split[side]) for side in ("train", "test"))
    train, held_out = data.rows("train"), data.rows("val")
    inputs, held_out_inputs = x[train].astype(np.float32), x[held_out].astype(np.float32)
    models = (LogisticRegression().fit(inputs, y[train]) for y in targets.T)
    return [roc_auc_score(y[held_out], model.decision_function(held_out_inputs)) for model, y in zip(models, targets.T)]


def main() -> None:
    table, sets = Table(), [fsal.load("shapes")]
    if (labels := Path(os.environ.get("FSAL_DATA", ""), "labels", "celeba")).exists():
        sets.append(fsal.load("celeba", labels))
    for data in sets:
        splits = [random_split(data, number) for number in range(100)]
        ours, scores = timed(lambda: [t_scores(split) for split in splits])
        theirs, expected = timed(lambda: [by_scikit_learn(split) for split in splits[:2]])
        difference = float(np.abs(np.subtract([each.to_numpy() for each in scores[:2]], expected)).max())
        size = f"100 splits, {len(data):,} images"
        table.race("T-scores", size, "scikit-learn", ours, 50 * theirs, largest_difference=difference)


if __name__ == "__main__":
    main()

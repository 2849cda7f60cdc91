"""The tagger's average precision, beside scikit-learn on the same features.

Usage: tag_quality.py val ENCODER...    compare encoders, on Celeb-A's training attributes and validation images
       tag_quality.py choices           compare poolings and readouts, on the validation images of four data sets
       tag_quality.py test              score the defaults, on Celeb-A's test attributes and test images

Each of ten seeds draws 20 examples a side for each tag, from a pool of 40 a side. The crowd is a sample of the images
that are ranked, as it is for a folder.
"""

import sys

import numpy as np
import torch
from harness import Table
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import fsal
from fsal.learn.feature_cache import FeatureCache
from fsal.readouts.accuracy import estimate
from fsal.readouts.prior import CROWD_SIZE
from fsal.tagging.tagger import DEFAULT_ENCODER, tag_encoder, tag_readout

ANSWERS = np.repeat([0, 1], 20)


def tags(data: fsal.Dataset, side: str) -> np.ndarray:
    """`[images, tags]`: one side's attributes, or else the first twenty classes."""
    if data.attribute_split:
        return data.labels(data.attribute_split[side])
    return data.classes[:, None] == np.unique(data.classes)[:20]


def precisions(encoder: fsal.Encoder, source: fsal.Dataset, ranked: fsal.Dataset, side: str) -> dict[str, np.ndarray]:
    """Each readout's average precision, `[draws, tags]`, with examples from `source`."""
    rng, fast = np.random.default_rng(0), FeatureCache(encoder).fast
    pools = [[np.flatnonzero(column == answer)[:40] for answer in (0, 1)] for column in tags(source, side).T]
    rows = np.unique(np.concatenate([each for pool in pools for each in pool]))
    draws = [[np.concatenate([rng.choice(each, 20, False) for each in pool]) for pool in pools] for _ in range(10)]
    examples, query = (fast.features(part.pixels(encoder.blueprint.size)) for part in (source.take(rows), ranked))
    solve = tag_readout(query[rng.permutation(len(query))[:CROWD_SIZE]], len(ANSWERS))

    def theirs(model):
        return lambda x: model.fit(x.numpy(), ANSWERS).decision_function(query.numpy())

    readouts = {
        "tagger": lambda x: solve(x[None], ANSWERS[None], query[None])[0].diff()[:, 0],
        "scikit-learn": theirs(LogisticRegression(max_iter=1000)),
        "scikit-learn, standardised": theirs(make_pipeline(StandardScaler(), LogisticRegression(max_iter=1000))),
    }

    def precision(rank, support: np.ndarray, truth: np.ndarray) -> float:
        return 100 * average_precision_score(truth, rank(examples[torch.tensor(np.searchsorted(rows, support))]))

    return {
        name: np.array([[precision(rank, *pair) for pair in zip(draw, tags(ranked, side).T)] for draw in draws])
        for name, rank in readouts.items()
    }


def note(table: Table, found: dict[str, np.ndarray], names: tuple[str, ...] = (), **context: str) -> None:
    for readout, values in found.items():
        mean, lead = estimate(values.mean(1)), estimate((found["tagger"] - values).mean(1))
        summary = {"precision": mean.mean, "ci95": mean.ci95, "tagger_lead": lead.mean, "lead_ci95": lead.ci95}
        table.note(**context, readout=readout, **summary, **dict(zip(names, values.mean(0).tolist())))


def main(job: str, *encoders: str) -> None:
    table = Table(f"tag-quality-{job}")
    if job == "choices":
        encoder = tag_encoder(f"{DEFAULT_ENCODER}@112")
        for name in ("celeba", "shapes", "miniimagenet", "cub"):
            data = fsal.load(name)
            ranked = data.part("val")
            source = data.part("train") if data.attribute_split else ranked.take(range(0, len(ranked), 2))
            ranked = ranked if data.attribute_split else ranked.take(range(1, len(ranked), 2))
            for pooling, each in {"mean": encoder.read("mean"), "middle": encoder}.items():
                note(table, precisions(each, source, ranked, "train"), dataset=name, pooling=pooling)
        return
    data, side = fsal.load("celeba"), "test" if job == "test" else "train"
    for name in encoders or [DEFAULT_ENCODER]:
        found = precisions(tag_encoder(name), data.part("train"), data.part(job), side)
        note(table, found, data.attribute_split["test"] if job == "test" else (), encoder=name)


if __name__ == "__main__":
    main(*sys.argv[1:])

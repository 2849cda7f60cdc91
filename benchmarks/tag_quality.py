"""The tagger's average precision on Celeb-A's test attributes, beside scikit-learn on the same features.

Usage: tag_quality.py val ENCODER...    compare encoders and readouts on the validation images
       tag_quality.py test              score the defaults on the test images

Each of ten seeds draws 20 examples a side for each attribute, from a fixed pool of training images.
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
from fsal.analysis.results import estimate
from fsal.use.tagger import tag_readout


def main(images: str, *encoders: str) -> None:
    data, table = fsal.load("celeba"), Table(f"tag-quality-{images}")
    names, rng = data.attribute_split["test"], np.random.default_rng(0)
    train, scored = data.part("train"), data.part(images)
    rare = [rng.permutation(np.flatnonzero(column))[:40] for column in train.labels(names).T]
    pools = [(yes, np.flatnonzero(column[:300] == 0)) for yes, column in zip(rare, train.labels(names).T)]
    rows = np.unique(np.concatenate([*rare, np.arange(300)]))
    draws = [
        [np.concatenate([rng.choice(side, 20, False) for side in pool[::-1]]) for pool in pools] for _ in range(10)
    ]
    labels = np.repeat([0, 1], 20)

    def ours(solve):
        return lambda x, query: solve(torch.from_numpy(x)[None], labels[None], query[None])[0].diff()[:, 0]

    def theirs(model):
        return lambda x, query: model.fit(x, labels).decision_function(query)

    readouts = {
        "tagger": ours(tag_readout(40)),
        "scikit-learn": theirs(LogisticRegression(max_iter=1000)),
        "scikit-learn, standardised": theirs(make_pipeline(StandardScaler(), LogisticRegression(max_iter=1000))),
    }
    for encoder in encoders or [None]:
        tagger = fsal.Tagger(encoder)
        pool, query = (
            tagger.encode([photo.path for photo in part.pictures]).features.numpy()
            for part in (train.take(rows), scored)
        )
        precision = {
            name: 100
            * np.array(
                [
                    [
                        average_precision_score(truth, solve(pool[np.searchsorted(rows, support)], query))
                        for support, truth in zip(draw, scored.labels(names).T)
                    ]
                    for draw in draws
                ]
            )
            for name, solve in readouts.items()
        }
        for name, values in precision.items():
            mean, lead = estimate(values.mean(1)), estimate((precision["tagger"] - values).mean(1))
            summary = {"precision": mean.mean, "ci95": mean.ci95, "tagger_lead": lead.mean, "lead_ci95": lead.ci95}
            by_attribute = dict(zip(names, values.mean(0).tolist())) if images == "test" else {}
            table.note(encoder=tagger.cache.encoder.name, readout=name, **summary, **by_attribute)


if __name__ == "__main__":
    main(*sys.argv[1:])

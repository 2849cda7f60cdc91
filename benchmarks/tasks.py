"""Drawing and scoring nearest-centroid tasks on cached features, against easyfsl."""

from unittest.mock import patch

import numpy as np
import torch
from harness import Table, made_up_features, timed
from torch.utils.data import DataLoader, Sampler

import fsal


def labelled(classes: torch.Tensor) -> fsal.Dataset:
    """A data set of labels alone, all of it in the test split."""
    count = len(classes)
    no_attributes = np.zeros((count, 0), np.int8)
    return fsal.Dataset("features", [None] * count, np.full(count, "test"), no_attributes, classes=classes.numpy())


def easyfsl_loader(dataset, ways: int, shots: int, queries: int, tasks: int, **options) -> DataLoader:
    from easyfsl.samplers import TaskSampler

    # easyfsl 1.5 passes torch's Sampler an argument that it no longer takes.
    with patch.object(Sampler, "__init__", lambda self, data_source=None: None):
        sampler = TaskSampler(dataset, ways, shots, queries, tasks)
    return DataLoader(dataset, batch_sampler=sampler, collate_fn=sampler.episodic_collate_fn, **options)


def main() -> None:
    from easyfsl.datasets import FeaturesDataset
    from easyfsl.methods import PrototypicalNetworks
    from easyfsl.utils import evaluate

    table = Table()
    for count, width, shots in [(10_000, 512, 1), (10_000, 640, 5), (600, 64, 1)]:
        features, classes = made_up_features(20, 600, width, spread=1.2)
        data, some = labelled(classes), min(count, 2000)
        ours, results = timed(lambda: fsal.oneshot(data, features, "nc", shots=shots, episodes=count))
        loader = easyfsl_loader(
            FeaturesDataset(classes.tolist(), features, list(map(str, range(20)))), 5, shots, 15, some
        )
        theirs, accuracy = timed(lambda: evaluate(PrototypicalNetworks(), loader, device="cpu", use_tqdm=False))
        size, checks = f"{count:,} tasks, {width} features, {shots}-shot", {"peer_accuracy": 100 * accuracy}
        table.race("nc", size, "easyfsl", ours, theirs * count / some, accuracy=results.find().mean, **checks)


if __name__ == "__main__":
    main()

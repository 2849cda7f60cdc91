"""`lr` against loops over scikit-learn and skglm, on the same episodes and the same objective.
Every side starts from the table of features and ends with each episode's accuracy. Peers get the same centring and
scaling. The faster of them is timed on the first episodes, as many as take about a second, and scaled up.
"""

import warnings

import numpy as np
import torch
from harness import Table, made_up_features, timed
from sklearn.linear_model import LogisticRegression
from tasks import labelled

import fsal
from fsal.core.devices import device
from fsal.data.tasks import class_episodes
from fsal.readouts.catalogue import named_readouts
from fsal.readouts.scoring import score


def peers(examples: int, l1: float, l2: float) -> dict:
    """Each peer's solver for this penalty, at its default tolerance. liblinear has no ridge term beside L1."""
    from skglm import SparseLogisticRegression

    solver, penalty, share = "saga" if l2 else "liblinear", l1 + l2, l1 / (l1 + l2)
    return {
        solver: LogisticRegression(C=1 / (penalty * examples), l1_ratio=share, solver=solver, random_state=0),
        "skglm": SparseLogisticRegression(alpha=penalty, l1_ratio=share),
    }


def standardised(features: np.ndarray, episodes: fsal.Episodes, number: int) -> tuple[np.ndarray, np.ndarray]:
    support, query = (features[rows[number].numpy()] for rows in (episodes.support, episodes.query))
    centre = support.mean(0)
    scale = np.sqrt(np.square(support - centre).sum(1).mean())
    return (support - centre) / scale, (query - centre) / scale


def loop(model, features: np.ndarray, episodes: fsal.Episodes, count: int) -> float:
    """The mean accuracy on the first `count` episodes."""
    right = []
    for number in range(count):
        support, query = standardised(features, episodes, number)
        model.fit(support, episodes.support_labels[number].numpy())
        right.append(((query @ model.coef_[0] + model.intercept_ > 0) == episodes.query_labels[number].numpy()).mean())
    return 100 * float(np.mean(right))


def excess_objective(model, solve, features: torch.Tensor, episodes: fsal.Episodes) -> float:
    """The most by which our objective exceeds the peer's, over five episodes. Negative means that ours is lower."""
    excess = []
    for number in range(5):
        x, y = standardised(features.double().numpy(), episodes, number)[0], episodes.support_labels[number].numpy()
        ours, theirs = solve.fit(x[None], y[None]), model.fit(x, y)
        lines = [(ours.weight[0].diff(dim=0)[0].numpy(), ours.bias.diff().item()), (theirs.coef_[0], theirs.intercept_)]
        values = [
            np.logaddexp(0, (1 - 2 * y) * (x @ w + b)).mean() + solve.l1 * np.abs(w).sum() + solve.l2 / 2 * w @ w
            for w, b in lines
        ]
        excess.append(values[0] - values[1])
    return float(max(excess))


def main() -> None:
    table = Table()
    sizes = [(600, 512, 20), (10_000, 512, 20), (600, 64, 1), (600, 64, 20), (600, 64, 100), (600, 128, 5)]
    for count, width, shots in [*sizes, (600, 2048, 1), (600, 2048, 20), (600, 2048, 100)]:
        features, classes = made_up_features(40, 120, width, spread=3.5)
        episodes = class_episodes(labelled(classes), 2, shots, episodes=count, queries=5)
        for work, solve in named_readouts(["lr", {"name": "lr", "l2": 0}] if count == 600 else "lr").items():
            paces, models = {}, peers(2 * shots, solve.l1, solve.l2)
            for name, model in models.items():
                loop(model, features.numpy(), episodes, 1)  # skglm compiles on its first call
                paces[name] = timed(lambda: loop(model, features.numpy(), episodes, 3), 0.1)[0] / 3
            peer = min(paces, key=paces.__getitem__)
            some = min(600, max(30, int(1 / paces[peer])))
            theirs, their_accuracy = timed(lambda: loop(models[peer], features.numpy(), episodes, some))
            ours, accuracy = timed(lambda: score(solve, features.to(device()), episodes))
            checks = {"accuracy": accuracy[:some].mean().item(), "peer_accuracy": their_accuracy}
            checks["excess_objective"] = excess_objective(models[peer], solve, features, episodes)
            size = f"{count:,} episodes, {width} features, {shots}-shot"
            table.race(work, size, peer, ours, theirs * count / some, **checks)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    main()

"""TIM and FT-TIM against batched autograd, and TIM against easyfsl's loop over tasks, at equal steps.

The peers always run the published algorithms, so the rows of the `-fast` variants compare two algorithms.
"""

import subprocess
import sys

import torch
import torch.nn.functional as F
from harness import Table, made_up_features, timed
from tasks import labelled

import fsal
from fsal.core.devices import device
from fsal.data.tasks import class_episodes
from fsal.readouts.accuracy import credit


def by_autograd(support: torch.Tensor, labels: torch.Tensor, query: torch.Tensor, solve) -> torch.Tensor:
    """The same algorithm for one-shot tasks, with all of them in one batch, autograd and fused Adam."""
    x, examples = F.normalize(torch.cat([support, query], 1), dim=2), labels.shape[1]
    centres = x[:, :examples].clone().requires_grad_()
    groups = [{"params": centres, "lr": solve.rate}]
    if solve.transform != "none":
        w = (x[:, :examples].mT @ x[:, :examples]).requires_grad_()
        groups.append({"params": w, "lr": solve.transform_rate})
    adam = torch.optim.Adam(groups, fused=True)

    def logits(step: int) -> torch.Tensor:
        g = x
        if solve.transform != "none" and step >= solve.transform_from:
            g = F.normalize(x @ w.mT - (w.square().sum(2)[:, None] + 1) / 2, dim=2)
        return solve.temperature * (g @ centres.mT - centres.square().sum(2)[:, None] / 2)

    for step in range(solve.steps):
        log_p = logits(step).log_softmax(2)
        p = log_p[:, examples:].exp()
        fit = F.nll_loss(log_p[:, :examples].mT, labels, reduction="none").mean(1)
        doubt, spread = -(p * log_p[:, examples:]).sum(2).mean(1), torch.special.entr(p.mean(1)).sum(1)
        adam.zero_grad()
        (solve.cross_entropy * fit + solve.conditional * doubt - solve.marginal * spread).sum().backward()
        adam.step()
    return logits(solve.steps)[:, examples:].detach()


def by_easyfsl(support: torch.Tensor, labels: torch.Tensor, query: torch.Tensor, solve) -> torch.Tensor:
    """easyfsl's TIM, given our settings. Its logits are cosines, so its answers are close to ours and not equal."""
    from easyfsl.methods import TIM

    weights = {"cross_entropy_weight": 0.1, "conditional_entropy_weight": 0.1, "marginal_entropy_weight": 1.0}
    model = TIM(fine_tuning_steps=solve.steps, temperature=solve.temperature, feature_normalization=2, **weights)
    answers = []
    for examples, classes, queries in zip(support, labels, query):
        model.process_support_set(examples, classes)
        answers.append(model(queries))
    return torch.stack(answers)


def peak_memory(name: str, steps: int) -> float:
    """Gigabytes, for a whole process that solves 10,000 tasks of 512 features. Memory does not depend on the steps."""
    script = (
        "import resource, fsal, harness, tasks; features, classes = harness.made_up_features(20, 600, 512, 1.2);"
        f"solve = fsal.readout({name!r}, steps={steps}, transform_from=1);"
        "fsal.oneshot(tasks.labelled(classes), features, solve, episodes=10_000);"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    return int(subprocess.check_output([sys.executable, "-c", script], cwd=sys.path[0])) / 2**20


def main() -> None:
    table = Table()
    for width in (512, 128):
        features, classes = made_up_features(20, 600, width, spread=1.9)
        tasks = class_episodes(labelled(classes), episodes=100)
        inputs = [each.to(device()) for each in (features[tasks.support], tasks.support_labels, features[tasks.query])]

        def run(method, count: int, *extra, compared: int) -> tuple[float, float]:
            """Seconds for 600 tasks, and the accuracy on the first few."""
            seconds, logits = timed(lambda: method(*(each[:count] for each in inputs), *extra), 0.5)
            right = credit(logits[:compared].cpu(), tasks.query_labels[:compared])
            return seconds * 600 / count, 100 * right.mean().item()

        races = [
            ("tim", 100, "batched autograd", by_autograd, 100),
            ("tim", 100, "easyfsl", by_easyfsl, 10),
            ("ft-tim", few := 12 if width > 200 else 50, "batched autograd", by_autograd, few),
            ("tim-fast", 100, "batched autograd", by_autograd, 100),
            ("ft-tim-fast", 50, "batched autograd", by_autograd, few),
        ]
        for work, count, peer, method, peer_count in races:
            solve = fsal.readout(work)
            ours, accuracy = run(solve, count, compared=min(count, peer_count))
            theirs, their_accuracy = run(method, peer_count, solve, compared=min(count, peer_count))
            size = f"600 tasks, {width} features"
            table.race(work, size, peer, ours, theirs, accuracy=accuracy, peer_accuracy=their_accuracy)
    memory = Table("tim-memory")
    for name in ("tim", "ft-tim"):
        memory.note(work=name, size="10,000 tasks, 512 features", gigabytes=peak_memory(name, steps=3))


if __name__ == "__main__":
    main()

"""Training against lightly, a torchvision DataLoader and easyfsl, with the same backbone and augmentation.

Every side reads the same JPEG files. The time is that of one epoch after start-up: fsal has decoded the files once
(that cost is a column of its own), and the peers decode in every epoch, as they do in use. A peer is given its best
number of workers, and "tuned" means that it also has our number format and memory layout.
"""

import os
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import torch
import torch.nn.functional as F
from harness import Table, timed
from PIL import Image
from tasks import easyfsl_loader
from torch import nn
from torch.utils.data import DataLoader
from torch.utils.flop_counter import FlopCounterMode
from torchvision import transforms

import fsal
from fsal.core.devices import best_precision, device
from fsal.data.shapes import write_photos
from fsal.learn.backbones import ResNet12
from fsal.learn.heads import head
from fsal.learn.methods import method_settings

PAPER_SIZE = torch.cuda.is_available()
SIZE, WIDTHS = (84, (64, 128, 256, 512)) if PAPER_SIZE else (40, (16, 32, 64, 128))
HALF = {"bf16": torch.bfloat16, "fp16": torch.float16}.get(best_precision())
WORKERS = sorted({0, min(os.cpu_count() or 1, 16)})


class Files(torch.utils.data.Dataset):
    def __init__(self, paths: list[str], labels: torch.Tensor, transform: Callable) -> None:
        self.paths, self.labels, self.transform = paths, labels, transform

    def __len__(self) -> int:
        return len(self.paths)

    def __getitem__(self, row: int) -> tuple:
        label = self.labels[row]
        return self.transform(Image.open(self.paths[row]).convert("RGB")), label if label.ndim else int(label)

    def get_labels(self) -> list[int]:
        return self.labels.tolist()


def network(*more: nn.Module) -> nn.Module:
    return nn.Sequential(ResNet12(WIDTHS), nn.AdaptiveAvgPool2d(1), nn.Flatten(), *more)


def peer_rate(model: nn.Module, loader: Iterable, loss: Callable, tuned: bool, steps: int = 12) -> float:
    """Steps a second. The batches that workers have ready at the start are used up before the clock starts."""
    layout = torch.channels_last if tuned else torch.contiguous_format
    optimiser = torch.optim.AdamW(model.to(device(), memory_format=layout).parameters(), fused=tuned)

    def place(tensor: torch.Tensor) -> torch.Tensor:
        return tensor.to(device(), memory_format=layout) if tensor.ndim == 4 else tensor.to(device())

    for step, batch in enumerate(islice(loader, steps + 4)):
        if step == 4:
            started = perf_counter()
        with torch.autocast(device().type, HALF, enabled=tuned and HALF is not None):
            value = loss(model, place, *batch)
        optimiser.zero_grad()
        value.backward()
        optimiser.step()
    value.item()
    return steps / (perf_counter() - started)


def our_rate(method: str, data: fsal.Dataset) -> float:
    """Images a second through `fsal.train`, with everything that the call does."""
    fsal.train(method, data, size=SIZE, widths=WIDTHS, epochs=0.05)
    return len(data.rows("train")) / timed(lambda: fsal.train(method, data, size=SIZE, widths=WIDTHS, epochs=1))[0]


def share_of_peak(rate: float) -> dict[str, float]:
    """The arithmetic of supervised training, beside the best that a large matrix product reaches."""
    with FlopCounterMode(display=False) as counter:
        network()(torch.rand(2, 3, SIZE, SIZE)).sum().backward()
    square = torch.rand(2048, 2048, dtype=HALF, device=device())
    peak = 2 * 2048**3 / timed(lambda: square @ square)[0]
    return {"gflops": rate * counter.get_total_flops() / 2e9, "matmul_gflops": peak / 1e9}


def main(folder: Path) -> None:
    from easyfsl.methods import PrototypicalNetworks
    from lightly.loss import NTXentLoss
    from lightly.transforms import SimCLRTransform

    table, creatures = Table(), fsal.load("shapes", characters=200)
    labels = write_photos(creatures, folder, size=109)
    data = fsal.load("folder", folder, labels=labels.drop(columns="character"))
    decoding = timed(lambda: data.part("train").pixels(SIZE), 1e-9)[0] / len(data.rows("train"))
    paths, attributes = [photo.path for photo in data.pictures], torch.tensor(data.attributes).float()

    def race(work: str, peer: str, ours: float, theirs: float, **checks: float) -> None:
        size = f"10,000 images, {SIZE} pixels, widths to {WIDTHS[-1]}"
        table.race(work, size, peer, 1e4 / ours, 1e4 / theirs, decoding_once=1e4 * decoding, **checks)

    u = method_settings("u")
    jitter = {"cj_strength": 1, "cj_bright": u.jitter, "cj_contrast": u.jitter, "cj_sat": u.jitter, "cj_hue": u.hue}
    views = SimCLRTransform(SIZE, min_scale=u.crop, random_gray_scale=u.grey, gaussian_blur=0, **jitter)
    contrast, ours = NTXentLoss(u.temperature), our_rate("u", data)

    def contrastive(model, place, pair, _):
        return contrast(model(place(pair[0])), model(place(pair[1])))

    for peer, tuned in [("lightly", False), ("lightly, tuned", True)]:
        loaders = [DataLoader(Files(paths, attributes, views), 128, True, num_workers=count) for count in WORKERS]
        rates = [peer_rate(network(head(WIDTHS[-1], 2)[0]), loader, contrastive, tuned) for loader in loaders]
        race("SimCLR", peer, ours, 128 * max(rates))

    crop = transforms.RandomResizedCrop(SIZE, (method_settings("sa").crop, 1))
    normalise = transforms.Normalize([0.485, 0.456, 0.406], [0.229, 0.224, 0.225])
    mild = transforms.Compose([crop, transforms.RandomHorizontalFlip(), transforms.ToTensor(), normalise])
    ours = our_rate("sa", data)

    def supervised(model, place, images, targets):
        return F.binary_cross_entropy_with_logits(model(place(images)), place(targets))

    for peer, tuned in [("DataLoader", False), ("DataLoader, tuned", True)]:
        loaders = [DataLoader(Files(paths, attributes, mild), 128, True, num_workers=count) for count in WORKERS]
        rates = [peer_rate(network(nn.Linear(WIDTHS[-1], 16)), loader, supervised, tuned, 20) for loader in loaders]
        race("SA", peer, ours, 128 * max(rates), **share_of_peak(ours))

    def episodic(model, place, support, support_labels, query, query_labels, _):
        model.process_support_set(place(support), place(support_labels))
        return F.cross_entropy(model(place(query)), place(query_labels))

    by_class = Files(paths, torch.tensor(creatures.classes), mild)  # eight ways: 128 images a step, like ours
    loaders = [easyfsl_loader(by_class, 8, 10, 6, 100, num_workers=count) for count in WORKERS]
    rates = [peer_rate(PrototypicalNetworks(network()), loader, episodic, False, 20) for loader in loaders]
    race("ProtoNet", "easyfsl", our_rate("protonet", data), 128 * max(rates))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        os.environ["FSAL_CACHE"] = f"{scratch}/cache"
        main(Path(scratch, "photos"))

"""Whole commands, from start to exit: time and peak memory as the input grows, and `fsal tag` against a plain script.

Usage: commands.py [small-jobs] [tag] [tag-scale] [full-size]
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import numpy as np
import pandas as pd
from harness import Table, timed
from PIL import Image
from sklearn.metrics import average_precision_score

import fsal
from fsal.analysis.transfer import t_scores
from fsal.data.celeba import TEST, TRAIN
from fsal.data.shapes import write_photos
from fsal.tagging.tagger import DEFAULT_ENCODER

FSAL = str(Path(sys.executable).with_name("fsal"))
TAGS = ["hat", "glasses"]


def measure(*command: object, cache: Path) -> tuple[float, float]:
    """Seconds, and the peak of the gigabytes that the process holds apart from mapped files (Linux only)."""
    environment, started, peak = os.environ | {"FSAL_CACHE": str(cache)}, perf_counter(), 0
    with subprocess.Popen(list(map(str, command)), env=environment, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            status = Path(f"/proc/{process.pid}/status").read_text().partition("RssAnon:")[2].split()
            peak = max(peak, int(status[0]) if status else 0)
            sleep(0.02)
    if process.returncode:
        raise SystemExit(f"Failed: {command}")
    return perf_counter() - started, peak / 2**20


def shop(folder: Path, count: int, pixels: tuple[int, int]) -> pd.DataFrame:
    """A folder of `count` different files, made from at most 500 pictures, with 40 of them labelled."""
    table = write_photos(fsal.load("shapes").take(range(0, 24 * min(count, 500), 24)), folder / "drawn", 224)
    (folder / "photos").mkdir()
    grain = Image.fromarray(np.random.default_rng(0).integers(256, size=(*pixels[::-1], 3), dtype=np.uint8))
    for name in table["image"]:
        Image.blend(Image.open(folder / "drawn" / name).resize(pixels), grain, 0.04).save(
            folder / "drawn" / name, quality=90
        )
    table = table.iloc[np.arange(count) % len(table)].reset_index(drop=True)
    for number, name in enumerate(table["image"]):  # bytes after the end of a JPEG make it another file to the cache
        (folder / "photos" / f"{number:05}.jpg").write_bytes((folder / "drawn" / name).read_bytes() + b"%d" % number)
    table["image"] = [f"{number:05}.jpg" for number in range(count)]
    table[["image", *TAGS]][:40].to_csv(folder / "labels.csv", index=False)
    return table


def tag_twice(folder: Path, encoder: str) -> dict[str, float]:
    command = [FSAL, "tag", folder / "photos", "--labels", folder / "labels.csv", "--out", folder / "ours.csv"]
    (first, memory), (second, _) = (measure(*command, "--encoder", encoder, cache=folder / "cache") for _ in range(2))
    return {"first": first, "second_run": second, "gigabytes": memory}


def tag(scratch: Path) -> None:
    table = Table("tag")
    for count, pixels in [(3000, (640, 480)), (200, (4000, 3000))]:
        truth = shop(folder := scratch / f"shop-{count}", count, pixels)
        ours = tag_twice(folder, DEFAULT_ENCODER)
        script, model = Path(__file__).with_name("plain_tagger.py"), DEFAULT_ENCODER.removeprefix("timm:")
        files = [folder / name for name in ("photos", "labels.csv", "theirs.csv")]
        theirs, _ = measure(sys.executable, script, *files, model, 224, cache=folder)
        precision = {
            column: 100 * average_precision_score(truth[TAGS][40:] == "yes", pd.read_csv(folder / name)[TAGS][40:])
            for column, name in [("accuracy", "ours.csv"), ("peer_accuracy", "theirs.csv")]
        }
        size = f"{count:,} pictures of {pixels[0]} × {pixels[1]}"
        table.race("fsal tag", size, "timm script", ours.pop("first"), theirs, **precision, **ours)


def tag_scale(scratch: Path) -> None:
    table = Table("tag-scale")
    for count in (3000, 30_000):
        shop(folder := scratch / f"scale-{count}", count, (320, 240))
        table.note(pictures=count, encoder=(encoder := f"{DEFAULT_ENCODER}@112"), **tag_twice(folder, encoder))


def full_size(scratch: Path) -> None:
    """A few steps of a tiny network at 84 pixels, so that the handling of the images is most of the work."""
    table = Table("full-size")
    write_photos(fsal.load("shapes", characters=10), scratch / "faces", size=109)
    for count in (20_000, 200_000):
        (folder := scratch / f"celeba-{count}").joinpath("images").mkdir(parents=True)
        names = [f"{number + 1:06}.jpg" for number in range(count)]
        for number, name in enumerate(names):
            (folder / "images" / name).symlink_to(scratch / "faces" / f"{number % 400:05}.jpg")
        labels = pd.DataFrame(np.random.default_rng(0).integers(2, size=(count, 27)), names, list(TRAIN + TEST))
        labels.to_csv(folder / "list_attr_celeba.csv", index_label="image_id")
        pd.Series(0, names, name="partition").to_csv(folder / "list_eval_partition.csv", index_label="image_id")
        command = [FSAL, "train", "sa", "celeba", "--data", folder, "--set", "size=84", "--set", "widths=[4,4,4,4]"]
        for run in ("first", "second"):
            seconds, memory = measure(*command, "--epochs", 0.02, "--out", folder / run, cache=folder / "cache")
            table.note(images=count, run=run, seconds=seconds, gigabytes=memory)


def small_jobs(scratch: Path) -> None:
    """Commands whose work is so short that starting Python and torch is most of their time."""
    table, data = Table("small-jobs"), fsal.load("shapes")
    np.save(features := scratch / "features.npy", np.random.default_rng(0).random((len(data), 512), np.float32))
    jobs = {
        "--help": ([], lambda: None),
        "probe": (["--encoder", features], lambda: fsal.probe(data, features)),
        "oneshot": (
            ["--encoder", features, "--readout", "nc,tim-fast"],
            lambda: fsal.oneshot(data, features, "nc,tim-fast"),
        ),
        "transfer": ([], lambda: t_scores(data)),
    }
    for name, (options, function) in jobs.items():
        arguments = [] if name == "--help" else ["shapes", *options, "--out", scratch / name]
        seconds, _ = measure(FSAL, name, *arguments, cache=scratch)
        table.note(command=f"fsal {name}", seconds=seconds, function_seconds=timed(function, 1e-9)[0])


if __name__ == "__main__":
    parts = {"small-jobs": small_jobs, "tag": tag, "tag-scale": tag_scale, "full-size": full_size}
    for part in sys.argv[1:] or parts:
        with TemporaryDirectory() as scratch:
            parts[part](Path(scratch))

"""The peer for `fsal tag`: what one would write with timm, a DataLoader and scikit-learn.

Usage: plain_tagger.py PHOTOS LABELS OUT MODEL SIZE
"""

import os
import sys
from pathlib import Path

import pandas as pd
import timm
import torch
from PIL import Image
from sklearn.linear_model import LogisticRegression
from torchvision import transforms


class Photos(torch.utils.data.Dataset):
    def __init__(self, paths: list[Path], config: dict, size: int) -> None:
        steps = [transforms.Resize((size, size)), transforms.ToTensor()]
        self.paths, self.prepare = (
            paths,
            transforms.Compose([*steps, transforms.Normalize(config["mean"], config["std"])]),
        )

    def __len__(self) -> int:
        return len(self.paths)

    def __getitem__(self, row: int) -> torch.Tensor:
        return self.prepare(Image.open(self.paths[row]).convert("RGB"))


def main(photos: str, labels: str, out: str, name: str, size: str) -> None:
    device = "cuda" if torch.cuda.is_available() else "cpu"
    model = timm.create_model(name, pretrained=True, num_classes=0, img_size=int(size)).eval().to(device)
    paths = sorted(Path(photos).glob("*.jpg"))
    dataset = Photos(paths, model.pretrained_cfg, int(size))
    with torch.inference_mode():
        batches = torch.utils.data.DataLoader(dataset, 32, num_workers=min(os.cpu_count() or 1, 8))
        features = torch.cat([model.forward_features(batch.to(device))[:, 1:].mean(1).cpu() for batch in batches])
    table = pd.DataFrame(features.numpy(), index=pd.Index([path.name for path in paths], name="image"))
    tags = {
        tag: LogisticRegression(max_iter=1000)
        .fit(table.loc[answers.index], answers == "yes")
        .predict_proba(table)[:, 1]
        for tag, answers in pd.read_csv(labels, index_col="image").items()
    }
    pd.DataFrame(tags, index=table.index).to_csv(out)


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Trains the network of src/picture/numbers/network.rs on drawn windows alone, and writes its weights.

Usage: train.py FONTS WEIGHTS, where FONTS holds the Fontsource packages of fonts.txt.
"""

import sys
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np
import torch
from glyphs import load_families
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from torch.utils.data import DataLoader, Dataset
from windows import NO_TENS, TURNED, WINDOW, Painter

STEPS, BATCH = 20_000, 128
TENS, UNITS = 10, TURNED + 3
# Each convolution's channels, and whether the picture is halved after it.
CONVOLUTIONS = [(16, True), (32, True), (48, False), (48, True), (64, False)]
HIDDEN = 96
# In grey levels. It keeps the grain of an empty window from being stretched to full contrast.
LEAST_SPREAD = 4


class Batches(Dataset[tuple[Tensor, Tensor, Tensor]]):
    """Every batch is new, and follows from its number."""

    def __init__(self, painter: Painter) -> None:
        self.painter = painter

    def __len__(self) -> int:
        return STEPS

    def __getitem__(self, step: int) -> tuple[Tensor, Tensor, Tensor]:
        self.painter.seed(step + 1)
        windows, tens, units = zip(*(self.painter.window() for _ in range(BATCH)))
        levels = torch.from_numpy(np.stack(windows))[:, None]
        spread, mean = torch.std_mean(levels, (2, 3), correction=0, keepdim=True)
        return (levels - mean) / (spread + LEAST_SPREAD), torch.tensor(tens), torch.tensor(units)


def network() -> nn.Sequential:
    layers: list[nn.Module] = []
    channels, side = 1, WINDOW
    for wider, halves in CONVOLUTIONS:
        layers += [nn.Conv2d(channels, wider, 3, padding=1, bias=False), nn.BatchNorm2d(wider)]
        layers += [nn.MaxPool2d(2), nn.ReLU()] if halves else [nn.ReLU()]
        channels, side = wider, side // 2 if halves else side
    # The dense layers are written as convolutions that leave one pixel, so that every layer is saved alike.
    layers += [nn.Conv2d(channels, HIDDEN, side, bias=False), nn.BatchNorm2d(HIDDEN), nn.ReLU()]
    return nn.Sequential(*layers, nn.Conv2d(HIDDEN, TENS + UNITS, 1), nn.Flatten())


def train(model: nn.Sequential, batches: Batches) -> None:
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, total_steps=STEPS, pct_start=0.1)
    right = []
    for step, (windows, tens, units) in enumerate(DataLoader(batches, batch_size=None, num_workers=1), 1):
        with torch.autocast("cpu", torch.bfloat16):
            scores = model(windows.contiguous(memory_format=torch.channels_last))
        of_tens, of_units = scores.float().split([TENS, UNITS], 1)
        loss = cross_entropy(of_tens, tens, ignore_index=NO_TENS) + cross_entropy(of_units, units)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
        right.append(((of_units.argmax(1) == units) & (of_tens.argmax(1) == tens))[tens != NO_TENS].float().mean())
        if step % 500 == 0:
            print(f"Step {step} of {STEPS}: {np.mean(right[-500:]):.1%} of new upright numbers read", flush=True)


def saved(model: nn.Sequential) -> bytes:
    """For each layer: a scale and then a bias for each output, as f32, then its weights as i8, outputs innermost."""
    parts = []
    for layer, after in pairwise(model.eval()):
        if isinstance(layer, nn.Conv2d):
            fused = nn.utils.fuse_conv_bn_eval(layer, after) if isinstance(after, nn.BatchNorm2d) else layer
            weights = fused.weight.detach().permute(2, 3, 1, 0).numpy()
            scales = abs(weights).max((0, 1, 2)) / 127
            biases = fused.state_dict()["bias"].numpy()
            parts += [scales.astype("<f4"), biases.astype("<f4"), np.round(weights / scales).astype("i1")]
    return b"".join(part.tobytes() for part in parts)


def main(fonts: Path, weights: Path) -> None:
    # One core draws while another learns.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(0)
    lists = Path(__file__).with_name("fonts.txt").read_text().split("# Printed")[1].split("# Handwritten")
    printed, handwritten = (load_families(fonts, names.split()) for names in lists)
    model = network().to(memory_format=torch.channels_last)
    train(model, Batches(Painter(printed, handwritten)))
    weights.write_bytes(saved(model))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))

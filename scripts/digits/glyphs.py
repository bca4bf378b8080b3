"""The fonts' characters as signed distance fields, from which any weight, outline or shadow is one threshold away."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Field = NDArray[np.float32]

DIGITS = "0123456789"
# Letters that pass for a digit are left out.
OTHERS = "ACEFHKMNPRUVWXYacdefhkmnprtuvwxy*#+=?%"
# Within a word, none does.
LETTERS = "aacdeeehimnnoorrssttulpgvBDGIMNOPS"
PUNCTUATION = "[](),"
SIDE = 128
# The height of a font's digits, in a field's pixels.
HEIGHT = 56
STYLES = ("300-normal", "400-normal", "700-normal", "900-normal", "700-italic")


@dataclass
class Glyph:
    """A character centred in its field, which is positive inside the ink."""

    field: Field
    width: float
    # How far its centre lies below the digits' usual one, as in old-style figures.
    drop: float


@dataclass
class Face:
    glyphs: dict[str, Glyph]
    # Half the width of a stroke.
    stroke: float


def load_face(path: Path) -> Face:
    font = ImageFont.truetype(path, 200)
    boxes = np.array([font.getmask(digit).getbbox() for digit in DIGITS])
    # It is drawn twice as large, so that the field is smooth.
    font = ImageFont.truetype(path, 200 * 2 * HEIGHT / float(np.median(boxes[:, 3] - boxes[:, 1])))
    glyphs = {}
    for letter in dict.fromkeys(DIGITS + OTHERS + LETTERS + PUNCTUATION):
        page = Image.new("L", (6 * SIDE, 6 * SIDE))
        ImageDraw.Draw(page).text((2.5 * SIDE, 3.5 * SIDE), letter, 255, font, anchor="ls")
        # A few fonts draw nothing for a sign.
        left, top, right, bottom = page.getbbox() or (0, 0, SIDE, SIDE)
        x, y = (left + right) // 2, (top + bottom) // 2
        ink = (np.array(page.crop((x - SIDE, y - SIDE, x + SIDE, y + SIDE))) > 127).astype(np.uint8)
        field = cv2.distanceTransform(ink, cv2.DIST_L2, 3) - cv2.distanceTransform(1 - ink, cv2.DIST_L2, 3)
        small = cv2.resize(np.maximum(field, -SIDE), (SIDE, SIDE), interpolation=cv2.INTER_AREA) / 2
        glyphs[letter] = Glyph(small.astype(np.float32), (right - left) / 2, y / 2)
    middle = float(np.median([glyphs[digit].drop for digit in DIGITS]))
    for glyph in glyphs.values():
        glyph.drop -= middle
    inside = np.concatenate([glyphs[digit].field[glyphs[digit].field > 0] for digit in DIGITS])
    return Face(glyphs, 2 * float(inside.mean()))


def load_families(folder: Path, names: list[str]) -> list[list[Face]]:
    paths = [[folder / name / "files" / f"{name}-latin-{style}.woff" for style in STYLES] for name in names]
    return [[load_face(path) for path in family if path.exists()] for family in paths]

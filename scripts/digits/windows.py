"""Draws windows on tiles, as the reader cuts them from a picture: numbers, empty cells, and things that are neither."""

import random

import cv2
import numpy as np
from glyphs import HEIGHT, LETTERS, OTHERS, SIDE, Face, Field

# The network's input. A window is drawn twice as large and then shrunk.
WINDOW = 32
CANVAS = 2 * WINDOW
# The classes after the ten units. TURNED is the first of three, for a number turned clockwise by one to three quarters.
EMPTY, OTHER, TURNED = 10, 11, 12
# Marks a window that has no tens to learn.
NO_TENS = -100
LISTED = [("[", ","), ("[", ","), ("", ","), ("", "]"), ("", "],"), ("[[", ""), ("[", "]"), ("(", ","), ("", ")")]

Y, X = (np.mgrid[:CANVAS, :CANVAS] - (CANVAS - 1) / 2).astype(np.float32)


def smooth_noise(noise: np.random.Generator, across: int, down: int, side: int) -> Field:
    coarse = noise.standard_normal((down, across), np.float32)
    return np.asarray(cv2.resize(coarse, (side, side), interpolation=cv2.INTER_CUBIC), np.float32)


def texture(dice: random.Random, noise: np.random.Generator) -> Field:
    """Wood, clouds, or overlapping shapes of all sizes, whose statistics are much like a photo's."""
    side = 4 * CANVAS
    kind = dice.random()
    if kind < 0.25:
        made = smooth_noise(noise, dice.randint(30, 160), dice.randint(3, 14), side)
    elif kind < 0.45:
        made = np.sum([smooth_noise(noise, n, n, side) / n ** dice.uniform(0, 0.8) for n in (6, 16, 40, 100)], axis=0)
    else:
        made = np.zeros((side, side), np.float32)
        least, thinness = dice.uniform(2, 14), dice.choice([1, 0.5, 0.1])
        for _ in range(int(12_000 / least**1.5)):
            size = min(80, least / dice.uniform(0.01, 1) ** 0.5)
            axes = (int(size), int(size * dice.uniform(thinness / 2, 1)))
            place = (dice.randrange(side), dice.randrange(side))
            cv2.ellipse(made, place, axes, dice.uniform(0, 180), 0, 360, (dice.gauss(0, 1),), -1)
    return np.asarray((made - made.mean()) / made.std(), np.float32)


class Painter:
    def __init__(self, printed: list[list[Face]], handwritten: list[list[Face]]) -> None:
        self.printed, self.handwritten = printed, handwritten
        self.seed(0)
        self.textures = [texture(self.dice, self.noise) for _ in range(300)]
        self.wobbles = [smooth_noise(self.noise, n, n, CANVAS) for n in range(4, 9) for _ in range(200)]

    def seed(self, seed: int) -> None:
        self.dice, self.noise = random.Random(seed), np.random.default_rng(seed)

    def chance(self, share: float) -> bool:
        return self.dice.random() < share

    def patch(self) -> Field:
        top, left = self.dice.randrange(3 * CANVAS), self.dice.randrange(3 * CANVAS)
        patch = self.dice.choice(self.textures)[top : top + CANVAS, left : left + CANVAS]
        return patch.T if self.chance(0.5) else patch

    def write(self, text: str, centre: tuple[float, float], before: str = "", after: str = "") -> Field:
        """A distance field, in the canvas's pixels. The text is fitted to the window, and what is beside it is not."""
        uniform, gauss = self.dice.uniform, self.dice.gauss
        is_hand = self.chance(0.1 if before or after else 0.46)
        face = self.dice.choice(self.dice.choice(self.handwritten if is_hand else self.printed))
        glyphs = [face.glyphs[letter] for letter in text]
        space = HEIGHT * (uniform(0.1, 0.9) if self.chance(0.6 if is_hand else 0.15) else uniform(0.02, 0.25))
        width = sum(glyph.width for glyph in glyphs) + space * (len(text) - 1)
        stretch = float(np.exp(gauss(0, 0.16)))
        scale = min(CANVAS * uniform(0.24, 0.8) / HEIGHT, CANVAS * uniform(0.7, 0.92) / (width * stretch))
        # The text strays from the centre, but hardly out of the window.
        slack_x, slack_y = (CANVAS - width * scale * stretch) / 2, (CANVAS - HEIGHT * scale) / 2
        x = X - centre[0] - np.clip(gauss(0, 4.5), -slack_x, slack_x)
        y = Y - centre[1] - np.clip(gauss(0, 4.5), -slack_y, slack_y)
        tilt = gauss(0, 0.06)
        x, y = x + tilt * y, y - tilt * x
        # A pen is as wide as it likes; type is only a little bolder or lighter than its face.
        bolder = uniform(1.5, 5.5) - face.stroke if is_hand else face.stroke * uniform(-0.2, 0.3)
        bolder = max(bolder, -0.3 * face.stroke, 0.55 / scale - face.stroke)
        unsteady = uniform(0.3, 1) if is_hand else uniform(0, 0.25)
        field = np.full((CANVAS, CANVAS), -CANVAS, np.float32)
        left = -width / 2 - sum(face.glyphs[letter].width + space for letter in before)
        for glyph in (face.glyphs[letter] for letter in before + text + after):
            size = scale * (1 + unsteady * gauss(0, 0.1))
            down = (y - scale * (glyph.drop + unsteady * gauss(0, 3))) / size
            across = (x / stretch - scale * (left + glyph.width / 2)) / size + unsteady * gauss(0, 0.2) * down
            wobble = unsteady * min(3.0, 5 * scale)
            from_x, from_y = (
                (at + wobble * self.dice.choice(self.wobbles) + SIDE / 2).astype(np.float32) for at in (across, down)
            )
            drawn = cv2.remap(glyph.field, from_x, from_y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
            field = np.maximum(field, (drawn + bolder) * size)
            left += glyph.width + space
        if text in ("6", "9") and self.chance(0.12):
            line = np.minimum(1.2 - abs(y - 0.66 * HEIGHT * scale), width * scale / 2 - abs(x))
            field = np.maximum(field, line)
        return field

    def tile(self) -> Field:
        """A tile's face and what shows of its rim, on a scale where the ink is 1."""
        uniform, gauss = self.dice.uniform, self.dice.gauss
        face = (gauss(0, 0.1) * X + gauss(0, 0.1) * Y) / WINDOW
        if self.chance(0.5):
            face = face + self.patch() * uniform(0, 0.55) ** 2
        if self.chance(0.12):
            radius = np.hypot(X - gauss(0, 2), Y - gauss(0, 2)) - uniform(29, 38)
            rim = abs(radius) < uniform(0.7, 2) if self.chance(0.5) else radius > 0
            face = face + gauss(0, 0.7) * rim
        share = self.dice.choice([0, 0, 0.3, 0.9])
        for outward, along in ((X, Y), (-X, Y), (Y, X), (-Y, X)):
            if self.chance(share):
                beyond = outward + gauss(0, 0.04) * along - uniform(22, 33)
                rim = abs(beyond) < uniform(0.5, 2.5) if self.chance(0.5) else beyond > 0
                face = np.where(rim, gauss(0, 0.7), face)
        return np.asarray(face, np.float32)

    def print_on(self, face: Field, field: Field) -> Field:
        def cover(under: Field, distance: Field, level: Field | float) -> Field:
            return np.asarray(under + np.clip(distance + 0.5, 0, 1) * (level - under), np.float32)

        uniform = self.dice.uniform
        if self.chance(0.2):
            shift = (self.dice.randint(-2, 2), self.dice.randint(-2, 2))
            face = cover(face, np.roll(field, shift, (0, 1)) + uniform(0, 1.8), uniform(-1.2, 0.3))
        if self.chance(0.04):
            return cover(cover(face, field + uniform(1, 2), 1), field, uniform(-0.3, 0.3))
        return cover(face, field, 1 + self.patch() * uniform(0, 0.25) if self.chance(0.25) else 1)

    def photograph(self, canvas: Field) -> Field:
        """In grey levels, though about an arbitrary zero, as the network takes the mean away."""
        uniform = self.dice.uniform
        if self.chance(0.35):
            canvas = np.asarray(cv2.GaussianBlur(canvas, (0, 0), uniform(0.5, 1.7)), np.float32)
        contrast = self.dice.choice([-1, 1]) * uniform(25, 230)
        window = cv2.resize(canvas, (WINDOW, WINDOW), interpolation=cv2.INTER_AREA) * contrast
        grain = self.noise.standard_normal((WINDOW, WINDOW), np.float32) * uniform(0, 2) ** 2
        return np.asarray(window + grain, np.float32)

    def number(self) -> int:
        """Most puzzles stop at 8, 15 or 24."""
        least, most = self.dice.choices([(0, 9), (10, 16), (17, 25), (26, 99)], [40, 30, 13, 17])[0]
        return self.dice.randint(least, most)

    def word(self) -> str:
        return "".join(self.dice.choices(LETTERS, k=self.dice.randint(1, 3)))

    def window(self) -> tuple[Field, int, int]:
        """A window, its tens, and its units or other class."""
        canvas = self.tile()
        if self.chance(0.08):
            # A line of text runs above or below.
            away = self.dice.choice([-1, 1]) * self.dice.uniform(50, 60)
            canvas = self.print_on(canvas, self.write(self.word() if self.chance(0.5) else "8", (0, away)))
        if self.chance(0.08):
            # A neighbour's number reaches into the window.
            away = self.dice.choice([-1, 1]) * self.dice.uniform(54, 64)
            canvas = self.print_on(canvas, self.write(str(self.dice.randint(1, 9)), (away, 0)))
        kind = self.dice.random()
        if kind < 0.1:
            return self.photograph(canvas + self.patch() * self.dice.choice([0, 0.15, 0.35])), NO_TENS, EMPTY
        if kind < 0.13:
            text = "".join(self.dice.choices(OTHERS, k=self.dice.randint(1, 3)))
            return self.photograph(self.print_on(canvas, self.write(text, (0, 0)))), NO_TENS, OTHER
        if kind < 0.17:
            before, text, after = self.word()[1:], self.word(), self.word()
            return self.photograph(self.print_on(canvas, self.write(text, (0, 0), before, after))), NO_TENS, OTHER
        number = self.number()
        text = f"{number:02}" if self.chance(0.03) else str(number)
        # As a program prints a list.
        before, after = self.dice.choice(LISTED) if self.chance(0.1) else ("", "")
        window = self.photograph(self.print_on(canvas, self.write(text, (0, 0), before, after)))
        if kind < 0.34:
            quarters = self.dice.randint(1, 3)
            return np.rot90(window, -quarters), NO_TENS, TURNED + quarters - 1
        return window, number // 10, number % 10

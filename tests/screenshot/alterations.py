"""Alter a screenshot in the ways that other screens, editors and messengers do. Each function returns a new image."""

import random

from PIL import Image, ImageDraw

from tests.screenshot.drawing import as_jpeg

DESKTOP = 1920, 1080
TABLET = 2048, 1536


def wallpaper(size, seed):
    """Return a background for a screen. By the seed it is plain blue, a blur of colours, or a blur with windows."""
    chance = random.Random(seed)
    if seed % 3 == 0:
        return Image.new("RGB", size, (40, 85, 160))
    paper = Image.frombytes("RGB", (8, 5), chance.randbytes(120)).resize(size, Image.Resampling.BICUBIC)
    if seed % 3 == 2:
        pen = ImageDraw.Draw(paper)
        for top in range(30, size[1] - 100, 110):
            pen.rounded_rectangle((20, top, 84, top + 64), 12, tuple(chance.randbytes(3)))
            pen.text((52, top + 32), chance.choice("EPWX"), "white", anchor="mm", font_size=40)
        for left in (130, size[0] - 520):
            pen.rectangle((left, 90, left + 480, 800), "white", "gray")
            for top in range(110, 780, 28):
                pen.text(
                    (left + 15, top), f"Line {top} of a letter that is open beside the game", "black", font_size=19
                )
    return paper


def on_screen(image, size, seed):
    """Return a screen of this size, on whose wallpaper the image stands at nearly its whole height."""
    chance = random.Random(seed)
    height = round(size[1] * chance.uniform(0.88, 1))
    window = image.resize((round(image.width * height / image.height), height), Image.Resampling.LANCZOS)
    screen = wallpaper(size, seed)
    left = (size[0] - window.width) * chance.uniform(0.15, 0.85)
    screen.paste(window, (round(left), (size[1] - height) // 2))
    return screen


def turned(image, degrees, fill="white"):
    """Return the image turned anticlockwise, on a canvas that holds all of it."""
    return image.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=fill)


def zoomed(image, times):
    """Return the middle of the image, enlarged to the size that the whole had."""
    across, down = (side * (1 - 1 / times) / 2 for side in image.size)
    return image.resize(image.size, Image.Resampling.BICUBIC, (across, down, image.width - across, image.height - down))


def as_a_messenger_leaves_it(image):
    """Return a smaller, compressed copy of an image."""
    return as_jpeg(image.resize([round(side * 0.7) for side in image.size], Image.Resampling.LANCZOS), 60)

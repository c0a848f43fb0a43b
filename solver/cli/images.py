"""Keeps the names by which the tests of screenshots open an image."""

from solver.screenshot.terminal import open_image, scaled_size

__all__ = ["open_image", "scaled_size"]

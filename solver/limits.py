"""The limits that `info` reports. They are apart from their subjects, so that it can answer without importing those."""

MAX_PHRASE = 40
MAX_CLUES = 8
DEFAULT_BUDGET = 30_000
MAX_BUDGET = 240_000
MAX_REFUSED = 2_000
MAX_IMAGE_BYTES = 30_000_000
MAX_IMAGE_PIXELS = 40_000_000
READING_SIDES = 840, 2_200
"""An image is scaled, up or down, until its shorter side or its longer one is this long."""
ENDGAME_BUDGET = 100_000
MAX_ENDGAME_BUDGET = 400_000

"""The limits that `info` reports. They are apart from their subjects, so that it can answer without importing those.

A budget is a number of a search's steps.
"""

MAX_PHRASE = 40
"""The letters in a phrase."""
MAX_CLUES = 8
"""The scrambles in a Jumble."""
DEFAULT_BUDGET = 30_000
"""That of a search for phrases, as is `MAX_BUDGET`."""
MAX_BUDGET = 240_000
MAX_RULED = 2_000
"""The words that a user may list as refused by their game, and those that they may list as accepted."""
MAX_CARDS = 50_000
"""The cards that a player may keep in Study, and so those that a quiz may be asked about."""
MAX_IMAGE_BYTES = 30_000_000
MAX_IMAGE_PIXELS = 40_000_000
MAX_READING_PIXELS = 6_000_000
MAX_READING_SIDE = 8_000
READING_SIDES = 840, 2_200
"""The width and the height within which a phone's screenshot is read most quickly."""
ENDGAME_BUDGET = 100_000
MAX_ENDGAME_BUDGET = 400_000
SIMULATION_BUDGET = 32_000
MAX_SIMULATION_BUDGET = 1_024_000

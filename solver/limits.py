"""The limits that `info` reports. They are apart from their subjects, so that it can answer without importing those."""

MAX_PHRASE = 40
MAX_CLUES = 8
DEFAULT_BUDGET = 30_000
MAX_BUDGET = 240_000
MAX_REFUSED = 2_000

"""The page's worker imports this to load the operation `find` before it takes a snapshot of Python's memory."""

import solver.words.find_operation  # noqa: F401

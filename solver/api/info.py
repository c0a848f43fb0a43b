"""The page's worker imports this to load the operation `info` before it takes a snapshot of Python's memory."""

import solver.api.info_operation  # noqa: F401

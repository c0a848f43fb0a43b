"""The Python side of the page's worker. The terminal uses none of it."""

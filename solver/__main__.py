"""Runs the `unjumble` command, as `python -m solver`."""

import sys

from solver.cli import main

sys.exit(main())

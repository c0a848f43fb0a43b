"""The `unjumble` command."""

from solver.cli.command import main

__all__ = ["main"]

"""Answers JSON requests, by handing each to the operation that `solver/features.py` names for it."""

from solver.api.handler import Solver

__all__ = ["Solver"]

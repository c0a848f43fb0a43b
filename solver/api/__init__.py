"""JSON requests and replies, one module for each operation."""

from solver.api.handler import Solver

__all__ = ["Solver"]

"""This solves a system of linear equations, which is all the linear algebra that most fitting scripts need."""

from operator import mul, truediv

_TOLERANCE = 1e-10


def _dot(first: list[float], second: list[float]) -> float:
    return float(sum(map(mul, first, second)))


def solve(rows: list[list[float]]) -> list[float]:
    """Return the unknowns, by Gauss-Jordan elimination. Each row ends in its right-hand side.

    The matrix must be positive definite, as no rows are swapped.
    """
    for place in range(len(rows)):
        pivot = [value / rows[place][place] for value in rows[place]]
        rows = [[value - row[place] * other for value, other in zip(row, pivot, strict=True)] for row in rows]
        rows[place] = pivot
    return [row[-1] for row in rows]


def solve_by_gradients(matrix: list[list[float]], sums: list[float]) -> list[float]:
    """Return the unknowns of a positive definite system, by conjugate gradients, which suits hundreds of them.

    Each unknown is scaled by its place on the diagonal, as some are far better known than others.
    """
    diagonal = [row[place] for place, row in enumerate(matrix)]
    unknowns = [0.0] * len(sums)
    residuals = sums
    direction = list(map(truediv, residuals, diagonal))
    error = first_error = _dot(residuals, direction)
    while error > _TOLERANCE * first_error:
        change = [_dot(row, direction) for row in matrix]
        step = error / _dot(direction, change)
        unknowns = [unknown + step * part for unknown, part in zip(unknowns, direction, strict=True)]
        residuals = [residual - step * part for residual, part in zip(residuals, change, strict=True)]
        scaled = list(map(truediv, residuals, diagonal))
        last_error = error
        error = _dot(residuals, scaled)
        direction = [new + error / last_error * old for new, old in zip(scaled, direction, strict=True)]
    return unknowns

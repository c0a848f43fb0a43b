"""This solves a system of linear equations, which is all the linear algebra that most fitting scripts need."""


def solve(rows: list[list[float]]) -> list[float]:
    """Return the unknowns, by Gauss-Jordan elimination. Each row ends in its right-hand side.

    The matrix must be positive definite, as no rows are swapped.
    """
    for place in range(len(rows)):
        pivot = [value / rows[place][place] for value in rows[place]]
        rows = [[value - row[place] * other for value, other in zip(row, pivot, strict=True)] for row in rows]
        rows[place] = pivot
    return [row[-1] for row in rows]

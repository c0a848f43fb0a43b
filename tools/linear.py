"""The one piece of linear algebra that the fitting scripts need."""


def solve(rows: list[list[float]]) -> list[float]:
    """Gauss-Jordan elimination of a positive definite matrix, whose rows end in their right-hand sides."""
    for place in range(len(rows)):
        pivot = [value / rows[place][place] for value in rows[place]]
        rows = [[value - row[place] * other for value, other in zip(row, pivot, strict=True)] for row in rows]
        rows[place] = pivot
    return [row[-1] for row in rows]

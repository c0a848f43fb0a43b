"""Making dictionary.in and solver/data/ from pinned packages."""

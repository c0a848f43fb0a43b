"""Reading a position or a game from text: grids, sheets, CGP lines and GCG records."""

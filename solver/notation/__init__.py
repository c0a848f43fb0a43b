"""This package reads a position or a game from text.

grid     a board's squares, a row a line, as typed or as another program prints them
sheet    a grid that a spreadsheet has saved or copied
CGP      a standard format that has a whole position on one line
record   a game's turns, in the standard format GCG

`grid_text.read_grid` reads the first three. `gcg.read_gcg` reads a record, and `records.Replay` plays it out.
"""

"""This package reads a board from a screenshot's pixels. reader.py has the steps in order.

plane    a byte for each pixel, row by row
stencil  a plane of 0 and 1
blob     a connected piece of a stencil
scene    a screenshot once it has been set straight and upright
pitch    the distance in pixels from one of the board's squares to the next
face     the picture of one square or tile; its ink is whatever is printed on it
badge    something that an app draws over a tile, such as the last move's score
mark     what shows that a tile is a blank: a disc or an outline around its letter, a tilt or a colour
glyph    a sample of a letter, a value or a premium's label in one font
cost     how unlike a glyph some ink is, so the lowest is the best reading

docs/methods.md explains the method.
"""

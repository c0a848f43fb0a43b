"""Finds the move that wins most often, by playing the next turns many times with tiles that are dealt at random.

candidate  one of the best few turns by equity, among which the simulation chooses
deal       one order of the unseen tiles, which decides the other rack and the draws for all the candidates
reply      the other player's best turn after a candidate
trial      one candidate played out on one deal
slot       a span with all the words that fit the board there, whatever the rack
hand       a rack that is ready to find its best turn on many boards

`simulating.py` is the way in, and docs/methods.md explains the method.
"""

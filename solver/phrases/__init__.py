"""The search for phrases that use up some letters, which serves both anagrams and a Jumble's final answer.

Start at anagrams.py. search.py runs the search, walk.py is its inner loop, and ranking.py orders what it finds.

A *pool* is the letters to use up. A *slot* is one word to find, written with a `?` for each unknown letter. A slot's
*number* counts only the slots, and its *place* counts the printed words too. A *cost* is minus the natural logarithm of
a probability, so lower is likelier. A *budget* limits a search in steps, not in time, so that replies are repeatable.
"""

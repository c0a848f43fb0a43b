"""This makes what a player learns words from: quizzes, decks for Anki, and sheets to print.

question  some tiles, with every word that they make; the page keeps a *card* for each that has been answered
deck      the questions of one search; a *ready deck* is a search that has a name, such as `twos`
phony     a string of letters that looks like a word, and is none
stem      a rack that is one tile short, such as SATIRE, which is learnt with each letter that completes it
"""

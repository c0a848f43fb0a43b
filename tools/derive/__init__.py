"""These scripts make dictionary.in and solver/data/ from pinned packages and the model-labelled files in labelled/.

part       a part of speech, as WordNet names it: noun, verb, adj or adv
base       a word as a dictionary lists it; its forms are its inflections
entry      a base and its part
reading    one way to take a spelling: as a base, or as a form of one
sense      one meaning, which WordNet calls a synset
gloss      a short model-written definition, for a word that WordNet lacks or knows only in a rare sense
card       what the program shows when a word is looked up
"""

"""This gives hints at one word, a step at a time, for any puzzle. See steps.py."""

"""This gives Wordle advice: the likely answers, and what to guess next. Start at advice.py."""

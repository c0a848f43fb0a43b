"""This finds the words of a letter grid, as in Boggle, Strands and Squaredle. Start at tracing.py."""

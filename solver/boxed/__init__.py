"""This solves Letter Boxed, whose words zigzag between the sides of a square. Start at solving.py."""

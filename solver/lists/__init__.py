"""This package reads and writes word lists as files.

Start at reader.py, which reads a list in whatever form a person has it. saved.py writes one for a person to keep, and
asset.py has the compact form that the page loads.
"""

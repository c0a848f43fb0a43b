"""Reading a board from a screenshot's pixels. docs/screenshots.md tells how, and reader.py has the steps in order."""

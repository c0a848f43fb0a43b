"""Spelling Bee."""

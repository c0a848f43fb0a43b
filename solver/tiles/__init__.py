"""Letters, racks, blanks and tile sets."""

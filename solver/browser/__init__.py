"""What only the page's worker uses."""

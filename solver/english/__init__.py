"""What is known of English beyond a word list: commonness, word pairs and definitions."""

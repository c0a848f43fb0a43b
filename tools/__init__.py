"""Scripts that derive the data files, build the site and serve it."""

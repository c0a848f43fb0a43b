"""Word lists as files: reading those that people save, and the compact asset."""

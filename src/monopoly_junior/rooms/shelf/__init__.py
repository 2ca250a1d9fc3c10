"""A device's own parks, and the pictures of parks, games and lessons."""

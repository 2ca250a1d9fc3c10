"""A state as a picture, for notebooks. It is imported only when one asks."""

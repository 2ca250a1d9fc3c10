"""The database, which is the truth about every game."""

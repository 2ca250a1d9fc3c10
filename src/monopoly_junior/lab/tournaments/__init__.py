"""Ranks bots: every line-up plays the same deals, in every seat order."""

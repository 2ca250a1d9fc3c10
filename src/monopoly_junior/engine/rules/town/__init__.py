"""The town, whose rules are in docs/town.md."""

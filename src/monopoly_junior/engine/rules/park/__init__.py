"""The amusement park, whose rules are in docs/rules.md."""

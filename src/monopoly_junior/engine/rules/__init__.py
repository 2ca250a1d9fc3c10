"""The rules, as a pure function from a table and an action: no I/O, randomness or wording.

`park/` and `town/` are the two rulesets, and the modules beside them are what they share.
docs/rules.md and docs/town.md give the same rules in words.
"""

"""Reads a class's first names from whatever a teacher types, pastes or saves from a spreadsheet."""

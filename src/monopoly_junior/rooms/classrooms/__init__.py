"""Classes at school: a roster, the tablets that a teacher let in, and their lesson."""

"""The server of the browser game. See docs/architecture.md."""

"""HTTP and WebSocket routes: they parse, hand over to the database thread, and answer."""

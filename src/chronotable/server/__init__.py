"""HTTP and WebSocket. Knows no rule."""

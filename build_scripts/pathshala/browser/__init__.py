"""Works a built site in a real browser."""

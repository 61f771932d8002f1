"""The terminal front end: cards in colour with single keys, or plain lines."""

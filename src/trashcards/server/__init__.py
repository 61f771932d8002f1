"""The browser table's server. docs/protocol.md says what it speaks."""

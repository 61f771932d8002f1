"""The catalogue of sentences, and how to play in terms of it. docs/words.md gives the format."""

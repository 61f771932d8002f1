"""The rules of Trash. Nothing here reads a file, a clock or a keyboard."""

"""The command line: one module for each command. Heavy imports are made late."""

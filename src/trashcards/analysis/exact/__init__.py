"""Exact odds for one or two steady players. docs/odds.md explains why counting is enough."""

"""Builds the app: a folder of static files that plays with no server. See docs/app.md."""

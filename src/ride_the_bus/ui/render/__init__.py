"""Turning screens into HTML: the templates, the files beside them, and the drawing cache."""

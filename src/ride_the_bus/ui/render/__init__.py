"""Turning screens into HTML: the templates, the files beside them, the cache and pushes."""

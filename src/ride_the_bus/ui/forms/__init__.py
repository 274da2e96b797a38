"""Handlers for submitted forms. A handler that refuses a form raises, and changes nothing."""

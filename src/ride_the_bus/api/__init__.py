"""The Python API. It speaks in the words and shapes of records, and keeps the engine private."""

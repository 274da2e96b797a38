"""The I/O around the screens: HTTP, live sockets, limits and storage."""

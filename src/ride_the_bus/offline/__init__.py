"""The game with no server: the bridge that runs in the browser, and the export that ships it."""

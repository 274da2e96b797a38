"""Where the game under test is hosted."""

import pytest

# Starting Pyodide is slow, and both sites draw the same screens (tests/offline/test_bundle.py).
# So this is only for what each site does in its own way: saving, history, tabs and downloads.
on_both_sites = pytest.mark.parametrize("site", ["served", "exported"], indirect=True)


class Served:
    def __init__(self, server):
        self.server = server

    def address(self, path):
        return self.server.url + path

    def wait_until_ready(self, page):
        page.locator("#screen").wait_for()


class Exported:
    def __init__(self, host):
        self.host = host

    def address(self, path):
        return self.host.url if path == "/" else f"{self.host.url}?{path}"

    def wait_until_ready(self, page):
        """Until Python has drawn the screen: what is painted before that is only a picture."""
        page.locator("html[data-python=running]").wait_for(timeout=60_000)

"""Where the game under test is hosted."""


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

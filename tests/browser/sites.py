"""Where the game under test is hosted."""


class Served:
    def __init__(self, server):
        self.server = server

    def address(self, path):
        return self.server.url + path

    def wait_until_ready(self, page):
        page.locator("#screen").wait_for()

"""Firefox and WebKitGTK as Debian packages them. Playwright can only drive its own builds of these.

Their two clients share WebDriver's `find_elements`, `click` and `send_keys`, and little else.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager

from marionette_driver.marionette import Marionette
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

from harness.servers import eventually, free_port


class Window:
    def __init__(self, client, go_to, run):
        self.client, self.go_to, self.run = client, go_to, run

    def find(self, selector):
        """The first element that matches, once there is one."""
        return eventually(lambda: self.client.find_elements("css selector", selector))[0]

    def has(self, selector):
        return bool(self.client.find_elements("css selector", selector))


@contextmanager
def firefox(folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Firefox is not installed. scripts/check installs it."
    port = free_port()
    # The second preference, with its variable, keeps Firefox from fetching Mozilla's settings.
    (folder / "user.js").write_text(
        f'user_pref("marionette.port", {port});'
        'user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");'
    )
    variables = os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with _running(program, "--marionette", "--headless", "--profile", folder, env=variables):
        client = Marionette(port=port)
        client.start_session()
        yield Window(client, client.navigate, lambda js: client.execute_script(js, sandbox=None))
        client.delete_session()


@contextmanager
def webkit(folder):
    assert shutil.which("WebKitWebDriver"), "WebKitGTK is not installed. scripts/check installs it."
    # WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number.
    screen = "-screen", "0", "1920x1200x24"
    with _running("Xvfb", "-displayfd", "1", *screen, stdout=subprocess.PIPE) as xvfb:
        display = f":{int(xvfb.stdout.readline())}"
        service = WebKitGTKService(env=os.environ | {"DISPLAY": display, "HOME": str(folder)})
        with WebKitGTK(WebKitGTKOptions(), service) as client:
            yield Window(client, client.get, client.execute_script)


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()

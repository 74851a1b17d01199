"""One headless Chromium for all the tests, and a test case that opens lolrun's pages in it."""
import atexit
import functools
import os
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from support import CommandTest

TOYS = Path(__file__).with_name("toys.yaml")
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage", "--window-size=1300,1000"]


def find_program(name):
    path = shutil.which(name)
    if not path:
        raise RuntimeError(f"{name} is not on the PATH; tests/browser/packages lists what to install")
    return path


@functools.cache
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = find_program("chromium")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):  # its sandbox refuses to start as root
        options.add_argument(flag)
    driver = webdriver.Chrome(service=Service(find_program("chromedriver")), options=options)
    atexit.register(driver.quit)
    return driver


class PageTest(CommandTest):
    """Fails if a page logs anything, as it does for a script error or an attempt to use the network."""

    def setUp(self):
        super().setUp()
        self.browser = chromium()
        self.page = self.folder / "page.html"

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])

    def open_script(self, script, *arguments, command="run", status=0):
        """Runs statements against the game `toys`, and opens the page."""
        path = self.write("test.lol", "game toys\n" + script)
        self.open_command(command, path, "--spec", TOYS, *arguments, status=status)

    def open_command(self, *arguments, status=0):
        self.lolrun(*arguments, "--html", self.page, status=status)
        self.browser.get(self.page.as_uri())
        self.settle()

    def settle(self):
        """Waits for the frames in which the page lays itself out and draws."""
        self.browser.execute_async_script("""
            const after = (frames) => (frames ? requestAnimationFrame(() => after(frames - 1)) : arguments[0]());
            after(3);""")

    def use_screen(self, width, height, touch=False):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": touch}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.clearDeviceMetricsOverride", {})

    def wait_until(self, condition):
        WebDriverWait(self.browser, 20, poll_frequency=0.05).until(lambda _: condition())

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def press(self, words):
        self.browser.find_element(By.XPATH, f"//button[contains(., '{words}')]").click()
        self.settle()

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((node) => node.textContent.trim())"
        return self.browser.execute_script(script, selector)

    def rows(self, label):
        """The cells of the table with this label."""
        script = """return [...document.querySelectorAll(arguments[0])]
            .map((row) => [...row.cells].map((cell) => cell.textContent))"""
        return self.browser.execute_script(script, f'[role=group][aria-label="{label}"] tbody tr')


class ReplayPageTest(PageTest):
    def time(self):
        return float(self.find("input[type=range]").get_property("value"))

    def seek(self, time):
        script = "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))"
        self.browser.execute_script(script, self.find("input[type=range]"), time)

    def pieces_at(self, time):
        self.browser.execute_script("document.getElementById('pieces').open = true")
        self.seek(time)
        return self.rows("Pieces")

"""A dump's page in headless Chromium, from disk and offline. Run it through with-wine.sh.

usage: dumps_page.py BUILD_DIR
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

BUILD = Path(sys.argv.pop(1))
MARKUP = "</script><img id=planted src=x onerror=\"document.title='taken'\"><!--"
ODD_NAME = "a&lt;b 'c'.exe"


def dump(program, name, arguments, **settings):
    folder = Path(tempfile.mkdtemp(prefix="a #b "))
    shutil.copy(BUILD / program, folder / name)
    variables = {f"KOTORGL_{key.upper()}": value for key, value in settings.items()}
    subprocess.run([BUILD / "programs/kotorgl/kotorgl", "run", folder / name, *arguments],
                   env=os.environ | variables, cwd=folder, timeout=120, check=False)
    return folder / "kotorgl-dumps"


def setUpModule():
    global browser, scene
    options = webdriver.ChromeOptions()
    # Chromium has no sandbox for root, and only the project's own page is opened.
    for flag in ["--headless=new", "--window-size=1400,1000", "--disable-background-networking",
                 *(["--no-sandbox"] if os.geteuid() == 0 else [])]:
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    browser = webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)
    unittest.addModuleCleanup(browser.quit)
    browser.set_network_conditions(offline=True, latency=0, throughput=0)
    scene = dump("lib/kotorgl/kotorgl-demo.exe", "swkotor.exe",
                 ["--frames=1", "--brightness=70", "--fault=incomplete-texture"],
                 dump_frames="2", dump_textures="on") / "frame-000002"


def find(selector):
    return browser.find_element(By.CSS_SELECTOR, selector)


def column(name):
    return browser.execute_script("""
        const index = [...document.querySelectorAll("th")].findIndex(
            (heading) => heading.textContent === arguments[0]);
        return [...document.querySelectorAll("tbody tr:not(.event)")].map(
            (row) => row.cells[index].textContent);""", name)


def shown_draws():
    return [int(number) for number in column("draw")]


class Page(unittest.TestCase):
    def open(self, folder):
        browser.get("about:blank")
        browser.get((folder / "index.html").as_uri())
        self.draws = [json.loads(line)
                      for line in (folder / "draws.jsonl").read_text().splitlines()]

    def numbers(self, is_wanted):
        numbers = [draw["draw"] for draw in self.draws if is_wanted(draw)]
        self.assertTrue(numbers)
        return numbers

    def choose(self, number):
        find(f"tbody tr:nth-child({shown_draws().index(number) + 1}) td").click()

    def assert_outlined(self, number):
        draw = self.draws[number - 1]
        picture, outline = find("#picture").rect, find("#outline").rect
        scale = picture["width"] / draw["target_size"][0]
        left, top = outline["x"] - picture["x"], outline["y"] - picture["y"]
        self.assertTrue(find("#outline").is_displayed())
        for side, place in {"left": left, "top": top, "right": left + outline["width"],
                            "bottom": top + outline["height"]}.items():
            self.assertAlmostEqual(place, draw["box"][side] * scale, delta=1.5, msg=side)

    def tearDown(self):
        self.assertEqual(browser.get_log("browser"), [])

    def test_every_draw_and_every_picture_is_there(self):
        self.open(scene)
        self.assertEqual(shown_draws(), list(range(1, len(self.draws) + 1)))
        widths = browser.execute_script(
            "return [...document.querySelectorAll('#thumbnails img')].map((i) => i.naturalWidth)")
        self.assertEqual(2 * len(widths), len(list(scene.glob("*.png"))))
        self.assertEqual(widths[:2], [960, 960])
        self.assertNotIn(0, widths)
        find("#alpha").click()
        self.assertTrue(find("#picture").get_attribute("src").endswith("brightness-alpha.png"))

    def test_a_heading_sorts_both_ways(self):
        self.open(scene)
        counts = sorted(draw["count"] for draw in self.draws)
        for expected in counts, counts[::-1]:
            find("th:nth-child(4) button").click()
            self.assertEqual([int(count) for count in column("count")], expected)

    def test_the_filters_narrow_the_table(self):
        self.open(scene)
        find("#filter").send_keys("SHADER:decal -decal4")
        self.assertEqual(shown_draws(), self.numbers(lambda d: d["shader"] == "decal"))
        find("#filter").send_keys(Keys.CONTROL, "a", Keys.NULL, Keys.DELETE)
        find("#problems").click()
        self.assertEqual(shown_draws(),
                         self.numbers(lambda d: any(unit["problem"] for unit in d["units"])))

    def test_a_chosen_draw_is_outlined_on_its_target(self):
        self.open(scene)
        skin = self.numbers(lambda d: d["shader"] == "envMapBlend")[0]
        self.choose(skin)
        self.assert_outlined(skin)
        self.assertEqual(find("#details img").get_property("naturalWidth"), 64)
        browser.save_screenshot("page.png")
        find("#scroller").send_keys(Keys.ARROW_UP)
        self.assert_outlined(skin - 1)

        blur = self.numbers(lambda d: d["shader"] == "decal4")[0]
        self.choose(blur)
        self.assert_outlined(blur)
        self.assertIn(self.draws[blur - 1]["target"].replace(" ", "-"), find("#caption").text)

    def test_a_click_on_the_picture_lists_the_draws_there(self):
        self.open(scene)
        ActionChains(browser).move_to_element(find("#picture")).click().perform()
        x, y = (int(word.rstrip(",")) for word in find("#point").text.split()[1:3])
        self.assertLess(abs(x - 480) + abs(y - 300), 6)
        self.assertEqual(shown_draws(), self.numbers(
            lambda d: d["target"] == "window" and d["box"]
            and d["box"]["left"] <= x < d["box"]["right"]
            and d["box"]["top"] <= y < d["box"]["bottom"]))

    def test_markup_stays_text(self):
        self.open(dump("tests/clients/client.exe", ODD_NAME, ["draw_a_frame_of_known_draws"],
                       dump_frames="2", disable_shaders=MARKUP) / "frame-000002")
        self.assertEqual(browser.title, f"Frame 2 of {ODD_NAME}")
        self.assertIn(MARKUP, find("#details").text)
        self.assertEqual(browser.find_elements(By.ID, "planted"), [])
        find("#events").click()
        self.assertIn("glEnable(0x1234) raises GL_INVALID_ENUM", find("tbody").text)

    def test_a_frame_that_a_crash_cut_short_still_shows(self):
        self.open(dump("tests/clients/client.exe", "client.exe", ["crash_in_the_first_frame"],
                       dump_frames="1") / "frame-000001")
        self.assertEqual(shown_draws(), [1, 2])
        self.assertIn("unfinished", find("#notice").text)
        self.choose(2)
        self.assertIn("Draw 2", find("#details").text)


if __name__ == "__main__":
    unittest.main()

"""The Android library, manifests and activity agree. Run by scripts/check-mobile."""

import os
import re
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

SOURCES = Path(__file__).parents[2] / "android/app/src"
ANDROID = "{http://schemas.android.com/apk/res/android}"


def readelf(option: str) -> list[list[str]]:
    """The fields of each line that readelf prints about the library."""
    command = ["readelf", "--wide", option, os.environ["ANDROID_LIBRARY"]]
    return [line.split() for line in subprocess.check_output(command, text=True).splitlines()]


def elements(manifest: str, tag: str) -> list[ElementTree.Element]:
    return list(ElementTree.parse(SOURCES / manifest / "AndroidManifest.xml").iter(tag))


def handled_changes(manifest: str) -> set[str]:
    return set(elements(manifest, "activity")[0].attrib[ANDROID + "configChanges"].split("|"))


def native_methods() -> dict[str, list[str]]:
    """The parameters' types of each native method, by the symbol that Java looks for."""
    return {
        f"Java_app_twenty48_{file.stem}_{name}": re.findall(r"(\w+) \w+", parameters)
        for file in SOURCES.glob("main/java/app/twenty48/*.java")
        for name, parameters in re.findall(r"private native void (\w+)\((.*?)\)", file.read_text())
    }


class Library(unittest.TestCase):
    def test_takes_the_parameters_that_java_passes(self) -> None:
        callbacks = (SOURCES.parents[2] / "src/platform/android/callbacks.rs").read_text()
        functions = re.findall(r"fn (Java_\w+)\((.*?)\)", callbacks, re.DOTALL)
        taken = {name: re.findall(r": (\w+)", parameters) for name, parameters in functions}
        passed = {
            name: ["EnvUnowned", "JObject", *(f"j{kind}" if kind.islower() else "JObject" for kind in kinds)]
            for name, kinds in native_methods().items()
        }
        self.assertTrue(passed)
        self.assertEqual(taken, passed)

    def test_exports_the_entry_points_and_every_native_method(self) -> None:
        needed = {"ANativeActivity_onCreate", "android_main", *native_methods()}
        exported = {row[-1] for row in readelf("--dyn-syms") if "FUNC" in row and "UND" not in row}
        self.assertEqual(needed - exported, set())

    def test_is_aligned_for_16_kb_pages(self) -> None:
        alignments = {int(row[-1], 16) for row in readelf("--segments") if row[:1] == ["LOAD"]}
        self.assertEqual(alignments, {16384})


class Manifest(unittest.TestCase):
    def test_names_the_library(self) -> None:
        name = elements("main", "meta-data")[0].attrib[ANDROID + "value"]
        self.assertEqual(f"lib{name}.so", Path(os.environ["ANDROID_LIBRARY"]).name)

    def test_asks_for_no_permission(self) -> None:
        self.assertEqual(elements("main", "uses-permission") + elements("recent", "uses-permission"), [])

    def test_rotation_split_screen_theme_and_font_size_keep_the_activity(self) -> None:
        rotation = {"orientation", "screenSize", "smallestScreenSize", "screenLayout"}
        self.assertLessEqual(rotation | {"density", "fontScale", "uiMode"}, handled_changes("main"))
        self.assertLessEqual(handled_changes("main"), handled_changes("recent"))

    def test_new_wallpaper_colours_keep_the_activity(self) -> None:
        self.assertIn("assetsPaths", handled_changes("recent"))

    def test_requires_opengl_es_3_and_nothing_else(self) -> None:
        features = elements("main", "uses-feature") + elements("recent", "uses-feature")
        required = [feature for feature in features if feature.get(ANDROID + "required") != "false"]
        self.assertEqual([feature.get(ANDROID + "glEsVersion") for feature in required], ["0x00030000"])

    def test_back_arrives_as_a_key(self) -> None:
        application = elements("recent", "application")[0]
        self.assertEqual(application.get(ANDROID + "enableOnBackInvokedCallback"), "false")

"""The Xcode project parses, and agrees with the files around it. Run by scripts/check-mobile."""

import json
import os
import plistlib
import re
import tomllib
import unittest
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import openstep_plist

ROOT = Path(__file__).parents[2]
IOS = ROOT / "ios"
PROJECT_TEXT = (IOS / "twenty48.xcodeproj/project.pbxproj").read_text()
OBJECTS: dict[str, dict[str, Any]] = openstep_plist.loads(PROJECT_TEXT)["objects"]
SETTINGS = dict(re.findall(r"^(\w+) = (.*)$", (IOS / "Settings.xcconfig").read_text(), re.MULTILINE))
INFO: dict[str, Any] = plistlib.loads((IOS / SETTINGS["INFOPLIST_FILE"]).read_bytes())
CARGO: dict[str, Any] = tomllib.loads((ROOT / "Cargo.toml").read_text())


def objects(kind: str) -> list[dict[str, Any]]:
    return [item for item in OBJECTS.values() if item["isa"] == kind]


class Project(unittest.TestCase):
    def test_every_reference_leads_to_an_object(self) -> None:
        self.assertEqual(set(re.findall(r"\b[0-9A-F]{24}\b", PROJECT_TEXT)), set(OBJECTS))

    def test_every_file_it_names_is_there(self) -> None:
        paths = [item["path"] for item in objects("PBXFileReference") if item["sourceTree"] == "<group>"]
        self.assertTrue(paths)
        self.assertEqual([path for path in paths if not (IOS / path).exists()], [])
        self.assertTrue(os.access(IOS / "build-executable", os.X_OK))

    def test_the_scheme_builds_the_app(self) -> None:
        scheme = ElementTree.parse(IOS / "twenty48.xcodeproj/xcshareddata/xcschemes/twenty48.xcscheme")
        targets = {item.attrib["BlueprintIdentifier"] for item in scheme.iter("BuildableReference")}
        self.assertEqual([OBJECTS[target]["isa"] for target in targets], ["PBXNativeTarget"])

    def test_its_version_and_profiles_are_cargos(self) -> None:
        self.assertEqual(SETTINGS["MARKETING_VERSION"], CARGO["workspace"]["package"]["version"])
        settings = [item["buildSettings"] for item in objects("XCBuildConfiguration")]
        profiles = {each["CARGO_PROFILE"] for each in settings if "CARGO_PROFILE" in each}
        self.assertLessEqual(profiles, set(CARGO["profile"]))


class Bundle(unittest.TestCase):
    def test_the_scene_delegate_is_the_class_that_the_game_defines(self) -> None:
        roles = INFO["UIApplicationSceneManifest"]["UISceneConfigurations"]
        name = roles["UIWindowSceneSessionRoleApplication"][0]["UISceneDelegateClassName"]
        self.assertIn(f'#[name = "{name}"]', (ROOT / "src/platform/ios/scene.rs").read_text())

    def test_the_launch_screen_has_its_colour(self) -> None:
        colour = IOS / f"Assets.xcassets/{INFO['UILaunchScreen']['UIColorName']}.colorset"
        self.assertTrue(json.loads((colour / "Contents.json").read_text())["colors"])

    def test_the_icon_is_full_size_and_opaque_as_the_app_store_demands(self) -> None:
        folder = IOS / f"Assets.xcassets/{SETTINGS['ASSETCATALOG_COMPILER_APPICON_NAME']}.appiconset"
        (image,) = json.loads((folder / "Contents.json").read_text())["images"]
        square_8_bit_rgb = b"IHDR" + (1024).to_bytes(4, "big") * 2 + bytes([8, 2])
        self.assertEqual((folder / image["filename"]).read_bytes()[12:26], square_8_bit_rgb)

    def test_the_privacy_manifest_is_bundled_and_covers_rusts_library(self) -> None:
        bundled = [OBJECTS[item["fileRef"]]["path"] for item in objects("PBXBuildFile")]
        self.assertIn("PrivacyInfo.xcprivacy", bundled)
        uses = plistlib.loads((IOS / "PrivacyInfo.xcprivacy").read_bytes())["NSPrivacyAccessedAPITypes"]
        kinds = {use["NSPrivacyAccessedAPIType"].removeprefix("NSPrivacyAccessedAPICategory") for use in uses}
        self.assertEqual(kinds, {"FileTimestamp", "SystemBootTime"})

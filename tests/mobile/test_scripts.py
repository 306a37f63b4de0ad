"""The scripts that need an SDK notice what goes wrong. They run here against stand-ins for its tools."""

import os
import plistlib
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import pictures

ROOT = Path(__file__).parents[2]
START = pictures.game({0, 5})
MOVED, DARK = (pictures.game({0, 4, 5}, theme) for theme in (pictures.LIGHT, pictures.DARK))
BLANK = pictures.png(pictures.LIGHT[0], [])


class InACopy(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for part in ("scripts", "android", "ios"):
            shutil.copytree(ROOT / part, self.folder / part, ignore=shutil.ignore_patterns("build", ".gradle"))
        (self.folder / "bin").mkdir()
        (self.folder / "dist/android").mkdir(parents=True)
        self.stand_in("sleep", "")

    def stand_in(self, tool: str, script: str) -> None:
        path = self.folder / "bin" / tool
        path.write_text(f'#!/bin/sh\ncd "{self.folder}"\n{script}\n')
        path.chmod(0o755)

    def run_script(self, script: str, **variables: str) -> subprocess.CompletedProcess[str]:
        environment = {"PATH": f"{self.folder}/bin:{os.environ['PATH']}", "HOME": str(self.folder), **variables}
        return subprocess.run([self.folder / script], env=environment, capture_output=True, text=True)

    def assert_fails(self, result: subprocess.CompletedProcess[str], reason: str) -> None:
        self.assertNotEqual(result.returncode, 0)
        self.assertIn(reason, result.stderr)


class AndroidTryApp(InACopy):
    def try_app(self, **screens: bytes) -> subprocess.CompletedProcess[str]:
        usual = {"screen": START, "swiped": MOVED, "back": DARK, "relaunched": MOVED, "shared": START}
        for name, picture in (usual | screens).items():
            (self.folder / name).write_bytes(picture)
        self.stand_in(
            "adb",
            """case "$*" in
              "logcat -d"*) echo Fully drawn app.twenty48 ;;
              *pidof*) echo 7 ;;
              *screencap*) cat screen ;;
              *"swipe 120 220"*) cp swiped screen ;;
              *KEYCODE_BACK) cp back screen ;;
              *force-stop*) cp relaunched screen ;;
              *action.SEND*) cp shared screen ;;
            esac""",
        )
        return self.run_script("android/try-app")

    def test_passes_a_board_that_moves_under_a_swipe_from_its_middle(self) -> None:
        result = self.try_app()
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_fails_at_the_step_that_goes_wrong(self) -> None:
        for step, screens in [
            ("start", {"screen": BLANK}),
            ("start", {"screen": pictures.game(set())}),
            ("swipes", {"swiped": START}),
            ("return", {"back": BLANK}),
            ("relaunch", {"relaunched": START}),
            ("shared-code", {"shared": MOVED}),
        ]:
            self.assert_fails(self.try_app(**screens), f"wrong at: {step}")

    def test_the_stand_in_screens_have_the_games_colours(self) -> None:
        palette = (ROOT / "src/ui/palette.rs").read_text()
        for theme in (pictures.LIGHT, pictures.DARK):
            self.assertIn(", ".join(f"0x{colour}" for colour in theme), palette)


class IosTryApp(InACopy):
    def try_app(self, screen: bytes) -> subprocess.CompletedProcess[str]:
        (self.folder / "screen").write_bytes(screen)
        (self.folder / "Library/Application Support/saves").mkdir(parents=True)
        self.stand_in("xcodebuild", "mkdir -p target/xcode/Build/Products/Debug-iphonesimulator/twenty48.app")
        self.stand_in("plutil", "echo app.twenty48")
        self.stand_in(
            "xcrun",
            f"""case $2 in
              list) echo iPhone {"A" * 36} ;;
              launch) echo "$4: {os.getpid()}" ;;
              io) cp screen "$5" ;;
              get_app_container) pwd ;;
            esac""",
        )
        return self.run_script("ios/try-app")

    def test_passes_a_board(self) -> None:
        result = self.try_app(START)
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_fails_a_blank_screen(self) -> None:
        self.assert_fails(self.try_app(BLANK), "wrong at: start")


class BuildAndroid(InACopy):
    def build(self, gradle: str, **variables: str) -> subprocess.CompletedProcess[str]:
        self.stand_in("gradle", f"echo; echo Gradle {gradle}")
        self.stand_in("cargo", "echo compiling >&2; exit 1")
        return self.run_script("scripts/build-android", ANDROID_HOME=str(self.folder), **variables)

    def test_compiles_only_with_a_gradle_that_loads_the_plugin(self) -> None:
        for version in ("8.13", "8.14.3", "9.5.1"):
            self.assertIn("compiling", self.build(version).stderr)
        for version in ("8.9", "8.12.1", "9.6.0", "9.10.0", "10.0.0"):
            result = self.build(version)
            self.assert_fails(result, f"found: {version}")
            self.assertNotIn("compiling", result.stderr)

    def test_warns_of_the_debug_key_unless_there_is_another(self) -> None:
        self.assertIn("debug key", self.build("8.13").stderr)
        self.assert_fails(self.build("8.13", ANDROID_KEYSTORE="key"), "names no file")
        (self.folder / "key").touch()
        self.assertEqual(self.build("8.13", ANDROID_KEYSTORE="key").stderr, "compiling\n")


class BuildMacos(InACopy):
    def build(self, symbols: str) -> subprocess.CompletedProcess[str]:
        shutil.copytree(ROOT / "assets", self.folder / "assets")
        for name in ("Cargo.lock", "LICENSE-MIT"):
            shutil.copy(ROOT / name, self.folder)
        stand_ins = {"rustc": "echo .", "cargo": "", "codesign": "", "nm": f"echo '{symbols}'"}
        for tool, script in (stand_ins | {"lipo": 'echo "$4 $5" >"$3"', "sips": 'touch "$6"'}).items():
            self.stand_in(tool, script)
        return self.run_script("scripts/build-macos")

    def test_makes_a_bundle_that_has_what_its_list_names(self) -> None:
        self.assertEqual(self.build("weak external _AudioHardwareCreateProcessTap").returncode, 0)
        app = self.folder / "dist/twenty48/2048.app/Contents"
        info = plistlib.loads((app / "Info.plist").read_bytes())
        self.assertRegex((app / "MacOS" / info["CFBundleExecutable"]).read_text(), "aarch64.*x86_64")
        self.assertTrue((app / f"Resources/{info['CFBundleIconFile']}.icns").exists())
        self.assertRegex(info["CFBundleVersion"], r"^\d+\.\d+\.\d+$")

    def test_fails_a_program_that_needs_a_recent_system(self) -> None:
        self.assert_fails(self.build("external _AudioHardwareCreateProcessTap"), "14.2")

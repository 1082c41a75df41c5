"""Puts a build of the native library into the Unity package, set up for its platform."""

import argparse
import platform
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from metas import PACKAGE, PLUGINS, meta, meta_of


class Target(NamedTuple):
    file: str
    # Unity's names for the platform, and for the editor's system if the editor runs there.
    player: str
    editor: str | None


TARGETS = {
    "windows": Target("camarade_c.dll", "Standalone: Win64", "Windows"),
    "macos": Target("libcamarade_c.dylib", "Standalone: OSXUniversal", "OSX"),
    "linux": Target("libcamarade_c.so", "Standalone: Linux64", "Linux"),
    "android": Target("libcamarade_c.so", "Android: Android", None),
    "ios": Target("libcamarade_c.a", "iPhone: iOS", None),
}
CPUS = {"x86_64": "x86_64", "arm64": "ARM64", "universal": "AnyCPU"}


def entry(name: str, is_enabled: bool, settings: str) -> str:
    return (
        f"  - first:\n      {name}\n"
        f"    second:\n      enabled: {int(is_enabled)}\n      settings: {{{settings}}}\n"
    )


def importer(target: Target, cpu: str) -> str:
    editor = f"CPU: {cpu}, DefaultValueInitialized: true, OS: {target.editor or 'AnyOS'}"
    return (
        "PluginImporter:\n  externalObjects: {}\n  serializedVersion: 2\n  platformData:\n"
        + entry("Any: ", False, "")
        + entry("Editor: Editor", target.editor is not None, editor)
        + entry(target.player, True, f"CPU: {cpu}")
    )


def main() -> None:
    release = PACKAGE.parents[2] / "target/release"
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
    cpu = "arm64" if platform.machine().lower() in ("arm64", "aarch64") else "x86_64"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=release, help="where it was built")
    parser.add_argument("--system", choices=TARGETS, default=system, help="by default, this one")
    parser.add_argument("--cpu", choices=CPUS, default=cpu, help="by default, this machine's")
    given = parser.parse_args()

    target = TARGETS[given.system]
    built = given.folder / target.file
    if not built.is_file():
        parser.error(f"there is no {built}; run: cargo build --release --package camarade-c")
    plugin = PLUGINS / f"{given.system}-{given.cpu}" / target.file
    plugin.parent.mkdir(parents=True, exist_ok=True)
    plugin.unlink(missing_ok=True)  # Writing into it would crash an editor that has it loaded.
    shutil.copy(built, plugin)
    for folder in (PLUGINS, plugin.parent):
        meta_of(folder).write_bytes(meta(folder).encode())
    meta_of(plugin).write_bytes(meta(plugin, importer(target, CPUS[given.cpu])).encode())
    print(plugin)


if __name__ == "__main__":
    main()

"""Builds the extension, and lays out the addon in a Godot project.

Without `--into`, that is the sample, in target/godot, whose addons/camarade is ready to copy.
"""

import argparse
import configparser
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

BINDING = Path(__file__).resolve().parents[1]
ROOT = BINDING.parents[1]
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve()
ADDON = "addons/camarade"
EXTENSION = f"{ADDON}/camarade.gdextension"
# From the words of Rust's targets to those of Godot's feature tags.
SYSTEMS = {"linux": "linux", "windows": "windows", "darwin": "macos"}
PROCESSORS = {"x86_64": "x86_64", "aarch64": "arm64"}


def place_of_library(target: str) -> str:
    """Where in the addon Godot will look for it."""
    words = target.split("-")
    system = next((SYSTEMS[word] for word in words if word in SYSTEMS), None)
    if system is None or words[0] not in PROCESSORS or "android" in target:
        sys.exit(f"error: {EXTENSION} has no place for {target}")
    manifest = configparser.ConfigParser()
    manifest.read(BINDING / EXTENSION, encoding="utf-8")
    return manifest["libraries"][f"{system}.{PROCESSORS[words[0]]}"].strip('"')


def output_of(command: list[str]) -> str:
    try:
        done = subprocess.run(command, cwd=BINDING, stdout=subprocess.PIPE, encoding="utf-8")
    except FileNotFoundError:
        sys.exit(f"error: there is no {command[0]}; install Rust, from https://rustup.rs")
    if done.returncode != 0:
        sys.exit(done.returncode)
    return done.stdout


def build(profile: str, target: str | None) -> Path:
    command = ["cargo", "build", "--locked", "--message-format=json-render-diagnostics"]
    command += ["--profile", profile, "--target-dir", str(TARGET / "engines")]
    command += ["--target", target] if target else []
    messages = map(json.loads, output_of(command).splitlines())
    ours = [one for one in messages if one.get("target", {}).get("name") == "camarade_godot"]
    files = map(Path, ours[-1]["filenames"])
    return next(file for file in files if file.suffix in (".so", ".dll", ".dylib"))


def lay_out_addon(project: Path, library: Path, place: str) -> None:
    """It keeps the libraries of other platforms that are there."""
    addon = project / ADDON
    shutil.copytree(BINDING / ADDON, addon, dirs_exist_ok=True)
    for licence in ROOT.glob("LICENSE-*"):
        shutil.copy2(licence, addon)
    (addon / place).parent.mkdir(exist_ok=True)
    # Writing over a library would crash an editor that has it loaded.
    (addon / place).unlink(missing_ok=True)
    shutil.copy2(library, addon / place)


def lay_out_sample(project: Path) -> None:
    shutil.copytree(BINDING / "sample", project, dirs_exist_ok=True)
    shutil.copy2(ROOT / "bindings/camp.toml", project)
    # Without this, a first import with --headless aborts as it exits.
    (project / ".godot").mkdir(exist_ok=True)
    (project / ".godot/extension_list.cfg").write_text(f"res://{EXTENSION}\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--into", type=Path, metavar="PROJECT", help="your project's folder")
    where.add_argument(
        "--sample", type=Path, metavar="FOLDER", default=TARGET / "godot", help="for the sample"
    )
    parser.add_argument("--target", help="one of Rust's targets; by default, this machine's")
    parser.add_argument("--profile", choices=["release", "dev"], default="release")
    options = parser.parse_args()
    if options.into and not (options.into / "project.godot").is_file():
        parser.error(f"{options.into} has no project.godot")

    place = place_of_library(options.target or output_of(["rustc", "--print=host-tuple"]).strip())
    project = options.into or options.sample
    lay_out_addon(project, build(options.profile, options.target), place)
    if not options.into:
        lay_out_sample(project)
    print(f"The addon is in {project / ADDON}")


if __name__ == "__main__":
    main()

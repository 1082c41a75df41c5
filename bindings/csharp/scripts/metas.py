"""Unity's .meta files. It ignores a file that has none in a package that it cannot write to.

Scenes refer to a script by the GUID in its .meta, so one that exists is never written again.
Move it along with its file.
"""

import uuid
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1] / "Camarade"
PLUGINS = PACKAGE / "Plugins"
IMPORTERS = {
    ".asmdef": "AssemblyDefinitionImporter",
    ".cs": "MonoImporter",
    ".json": "PackageManifestImporter",
    ".md": "TextScriptImporter",
}


def meta_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.meta")


def meta(path: Path, settings: str = "") -> str:
    guid = uuid.uuid5(uuid.NAMESPACE_URL, f"camarade:{path.relative_to(PACKAGE).as_posix()}").hex
    importer = IMPORTERS.get(path.suffix, "DefaultImporter")
    settings = settings or f"{importer}:\n  externalObjects: {{}}\n"
    folder = "folderAsset: yes\n" if path.is_dir() else ""
    return f"fileFormatVersion: 2\nguid: {guid}\n{folder}{settings}"


def is_asset(path: Path) -> bool:
    """Unity passes over hidden names and those that end in ~. A sample is copied out of those."""
    parts = path.relative_to(PACKAGE).parts
    is_hidden = any(part.startswith(".") or part.endswith("~") for part in parts)
    return not is_hidden and path.suffix != ".meta" and not path.is_relative_to(PLUGINS)


def missing_metas(new_files: list[Path]) -> dict[Path, str]:
    assets = filter(is_asset, [*PACKAGE.rglob("*"), *new_files])
    return {meta_of(path): meta(path) for path in assets if not meta_of(path).exists()}


def orphaned_metas() -> list[Path]:
    return [path for path in PACKAGE.rglob("*.meta") if not path.with_suffix("").exists()]

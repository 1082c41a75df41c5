#!/usr/bin/env bash
# Makes a release's archives and their checksums from what the workflow's jobs have built.
# Run it at the root of a fresh checkout: it adds the libraries to the Unity package in place.
set -euo pipefail
[ $# = 3 ] || { echo "usage: pack.sh VERSION STAGED OUT" >&2 && exit 2; }
version=$1 staged="$(realpath -e "$2")"
mkdir "$3"
out="$(realpath "$3")"
work="$(mktemp -d)"
trap 'rm -rf "$work"' EXIT

# Copies a folder's contents into the work folder.
lay_out() { mkdir -p "$work/$2" && cp -R "$1/." "$work/$2"; }
add_licences() { lay_out "$staged/licences/$1" "$2"; }

# Moves one of the work folder's folders into an archive.
archive() {
    case $2 in
        *.zip) (cd "$work" && zip --quiet --recurse-paths "$out/$2" "$1") ;;
        *) tar --create --gzip --owner=0 --group=0 --file "$out/$2" --directory "$work" "$1" ;;
    esac
    rm -r "${work:?}/$1"
}

for platform in {linux,macos}-{arm64,x86_64} windows-x86_64; do
    if [[ $platform = windows-* ]]; then ending=zip; else ending=tar.gz; fi

    name="camarade-$version-$platform"
    lay_out "$staged/$platform/program" "$name"
    chmod +x "$work/$name"/* # An artifact forgets permissions.
    add_licences cli "$name"
    archive "$name" "$name.$ending"

    name="camarade-c-$version-$platform"
    lay_out "$staged/$platform/c" "$name"
    add_licences c "$name/share/doc/camarade"
    archive "$name" "$name.$ending"

    cp "$staged/$platform"/wheel/*.whl "$out"
    lay_out "$staged/$platform/addons" addons
done

add_licences godot addons/camarade
archive addons "camarade-godot-$version.zip"

# Unity has no desktop player for Linux on Arm.
add_plugin() { python3 bindings/csharp/scripts/add_plugin.py "$staged/$1" --system "$2" --cpu "$3"; }
add_plugin linux-x86_64/c/lib linux x86_64
add_plugin windows-x86_64/c/bin windows x86_64
add_plugin universal macos universal
lay_out bindings/csharp/Camarade package
add_licences c "package/Licences~" # Unity passes over such a folder, so it needs no .meta files.
archive package "camarade-unity-$version.tgz"

lay_out "$staged/web/npm" npm
add_licences wasm npm
npm pack --silent --ignore-scripts "$work/npm" --pack-destination "$out"

name="camarade-playground-$version"
lay_out "$staged/web/playground" "$name"
add_licences wasm "$name"
archive "$name" "$name.zip"

cd "$out"
sha256sum -- * >"$work/SHA256SUMS"
mv "$work/SHA256SUMS" .

# Builds every package on its own system, and attaches them to a draft release.
# docs/platforms.md lists the files.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: 1.95.0
  CARGO_INCREMENTAL: 0

jobs:
  prepare:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    outputs:
      version: ${{ steps.version.outputs.version }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - name: Read the version, which a tag must match
        id: version
        run: |
          package="$(cargo pkgid --package camarade)"
          version="${package##*[#@]}"
          if [ "$GITHUB_REF_TYPE" = tag ] && [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "error: Cargo.toml has the version $version, so the tag must be v$version" >&2
            exit 1
          fi
          echo "version=$version" >>"$GITHUB_OUTPUT"
      - run: cargo install --locked cargo-bundle-licenses@5.0.0
      - name: Collect the licences of what each package links in
        run: |
          for crate in crates/camarade-cli bindings/{c,godot,python,wasm}; do
            into="$PWD/staged/licences/${crate##*[/-]}"
            mkdir -p "$into"
            cp LICENSE-APACHE LICENSE-MIT "$into"
            (cd "$crate" && cargo bundle-licenses --format yaml --output "$into/LICENSE-THIRD-PARTY")
          done
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: licences
          path: staged/licences
          if-no-files-found: error

  native:
    needs: prepare
    name: ${{ matrix.platform }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian 12, since what is built on the runner itself would need a newer glibc.
          - { platform: linux-x86_64, runner: ubuntu-24.04, container: "rust:1.95.0-bookworm" }
          - { platform: linux-arm64, runner: ubuntu-24.04-arm, container: "rust:1.95.0-bookworm" }
          - { platform: windows-x86_64, runner: windows-2025 }
          - { platform: macos-x86_64, runner: macos-15-intel }
          - { platform: macos-arm64, runner: macos-15 }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    env:
      MACOSX_DEPLOYMENT_TARGET: "11.0"
      # So that a player needs no Visual C++ Redistributable.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: licences
          path: staged/licences
      - if: matrix.container
        run: apt-get update && apt-get install -y --no-install-recommends cmake python3-venv
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: .github/release/native.sh
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: ${{ matrix.platform }}
          path: staged/native
          if-no-files-found: error

  # Unity has one macOS player for both processors, so it gets one library.
  universal:
    needs: native
    runs-on: macos-15
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: macos-*
      - run: lipo -create macos-{arm64,x86_64}/c/lib/libcamarade_c.dylib -output libcamarade_c.dylib
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: universal
          path: libcamarade_c.dylib
          if-no-files-found: error

  web:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update \
            --target wasm32-unknown-unknown
      - run: cargo xtask determinism
      - run: cargo xtask playground
      - run: |
          mkdir -p staged/web
          mv bindings/wasm/pkg staged/web/npm
          mv playground/dist staged/web/playground
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: web
          path: staged/web
          if-no-files-found: error

  pack:
    needs: [prepare, native, universal, web]
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    env:
      VERSION: ${{ needs.prepare.outputs.version }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          path: staged
      - run: .github/release/pack.sh "$VERSION" staged archives
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: archives
          path: archives
          if-no-files-found: error

  # The only job that may write. It runs no code of the repository's or of a dependency's.
  draft:
    needs: [prepare, pack]
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: archives
      - env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
          VERSION: ${{ needs.prepare.outputs.version }}
        run: |
          gh release create "v$VERSION" ./* --draft --target "$GITHUB_SHA" \
            --title "Camarade $VERSION" --generate-notes

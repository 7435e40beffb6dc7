# A tag such as v0.1.0 drafts a release. Started by hand, this only tests and builds.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu, since the binary needs the glibc that it was built on.
          - runner: ubuntu-22.04
          - runner: ubuntu-22.04-arm
          - runner: macos-15
          - runner: macos-15-intel
          - runner: windows-2025
            # So that nobody has to install the Visual C++ runtime.
            rustflags: -C target-feature=+crt-static
    runs-on: ${{ matrix.runner }}
    env:
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: cargo test --locked
      - run: .ci/archive
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.runner }}
          path: target/dist/*
          if-no-files-found: error

  release:
    if: github.event_name == 'push'
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - run: sha256sum dicescope-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes dicescope-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

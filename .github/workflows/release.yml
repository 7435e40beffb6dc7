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
  test:
    uses: ./.github/workflows/test.yml

  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A binary needs the glibc that it was built on. AlmaLinux 8 has 2.28, from 2018.
          - runner: ubuntu-24.04
            container: almalinux:8
          - runner: ubuntu-24.04-arm
            container: almalinux:8
          - runner: macos-15
          - runner: macos-15-intel
          - runner: windows-2025
            # So that nobody has to install the Visual C++ runtime.
            rustflags: -C target-feature=+crt-static
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - name: Give the container a linker and rustup
        if: matrix.container
        run: |
          dnf install --assumeyes findutils gcc git gzip tar
          curl --proto '=https' --silent --show-error --fail https://sh.rustup.rs |
            sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: .ci/archive
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.runner }}
          path: target/dist/*
          if-no-files-found: error

  release:
    if: github.event_name == 'push'
    needs: [test, archive]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum dicescope-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes dicescope-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

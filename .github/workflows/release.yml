name: Desktop downloads

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs the glibc that it was built with, or a later one. Debian 12 has 2.36.
          - { os: ubuntu-latest, container: "rust:1.95-bookworm" }
          - { os: macos-latest }
          - { os: windows-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
        if: ${{ !matrix.container }}
      - uses: Swatinem/rust-cache@v2
      - run: cargo build --locked --release
        env:
          TWENTY48_PAGE: ${{ vars.PAGE_URL }}
      - run: scripts/package "$RUNNER_OS" target/release twenty48
      # Without a signature over the whole bundle, macOS calls a downloaded app damaged.
      - run: codesign --force --sign - twenty48/twenty48.app
        if: runner.os == 'macOS'
      # An archive, since an artifact alone loses the permission to execute.
      - run: tar -czf twenty48.tar.gz twenty48
      - uses: actions/upload-artifact@v7
        with:
          name: twenty48-${{ runner.os }}-${{ runner.arch }}
          path: twenty48.tar.gz

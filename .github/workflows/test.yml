name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        part: [native, page, lints]
    runs-on: ubuntu-latest
    # Debian packages Chromium and Firefox as they are; Ubuntu has only snaps.
    container: rust:1.95-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - uses: actions/cache@v5
        with:
          path: |
            /root/.cache/twenty48
            /usr/local/cargo/registry
          key: ${{ matrix.part }}-${{ hashFiles('Cargo.lock', 'scripts/web-tools', '.ci/*') }}
      - run: rustup component add clippy rustfmt
      - run: .ci/run ${{ matrix.part }}
        env:
          # Firefox refuses to run as root in a home folder that isn't root's.
          HOME: /root

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked --features server

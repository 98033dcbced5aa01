name: Release

on:
  push:
    tags: ["v*"]
  # Builds the downloads, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

env:
  TWENTY48_PAGE: ${{ vars.PAGE_URL }}

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    # A program needs the glibc that it was built with, or a later one. Debian 12 has 2.36.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: cargo build --locked --release --package twenty48 --features server
      - run: scripts/web build
      - run: |
          scripts/package Linux target/release twenty48
          scripts/package Server target/release twenty48-server
          mkdir downloads
          tar -czf downloads/twenty48-linux-x86_64.tar.gz twenty48
          tar -czf downloads/twenty48-server-linux-x86_64.tar.gz twenty48-server
      - uses: actions/upload-artifact@v7
        with: { name: linux, path: downloads }

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup target add {aarch64,x86_64}-apple-darwin
      - run: cargo build --locked --release --package twenty48 --target={aarch64,x86_64}-apple-darwin
      - run: |
          mkdir universal downloads
          for program in twenty48 twenty48-cli; do
            lipo -create -output "universal/$program" target/{aarch64,x86_64}-apple-darwin/release/"$program"
          done
          scripts/package macOS universal twenty48
          # Without a signature over the whole bundle, macOS calls a downloaded app damaged.
          codesign --force --sign - twenty48/twenty48.app twenty48/twenty48-cli
          ditto -c -k --keepParent twenty48 downloads/twenty48-macos.zip
      - uses: actions/upload-artifact@v7
        with: { name: macos, path: downloads }

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      - run: cargo build --locked --release --package twenty48
      - run: |
          scripts/package Windows target/release twenty48
          7z a downloads/twenty48-windows-x86_64.zip twenty48
      - uses: actions/upload-artifact@v7
        with: { name: windows, path: downloads }

  publish:
    if: github.ref_type == 'tag'
    needs: [linux, macos, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with: { merge-multiple: true }
      - run: |
          sha256sum twenty48-* >SHA256SUMS
          notes="See the [changelog]($GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/CHANGELOG.md)."
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes "$notes" twenty48-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

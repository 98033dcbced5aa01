name: Desktop binaries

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
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo install --locked --path . --root staging
        env:
          TWENTY48_PAGE: ${{ vars.PAGE_URL }}
      # An archive, since an artifact alone loses the permission to execute.
      - run: |
          cp LICENSE assets/fonts/OFL.txt staging/bin
          tar -czf twenty48.tar.gz -C staging/bin .
      - uses: actions/upload-artifact@v4
        with:
          name: twenty48-${{ runner.os }}-${{ runner.arch }}
          path: twenty48.tar.gz

name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  command-and-wheel:
    strategy:
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - if: runner.os != 'Linux'
        run: scripts/package-command
      # A program needs the glibc that it was linked against, so the runner's Rust runs on an old one.
      - if: runner.os == 'Linux'
        run: |
          docker run --rm --user "$(id -u):$(id -g)" --env CARGO_HOME=/tmp/cargo \
            --volume "$(rustc --print sysroot):/rust:ro" --volume "$PWD:/checkout" \
            "quay.io/pypa/manylinux_2_28_$(uname -m)" \
            bash -c "PATH=/rust/bin:\$PATH /checkout/scripts/package-command"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist
          manylinux: auto
      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ matrix.system }}
          path: dist

  javascript:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci && npm run build && npm pack
        working-directory: bindings/js
      - uses: actions/upload-artifact@v4
        with:
          name: dist-npm
          path: bindings/js/knightmeet-*.tgz
      - run: npm ci && npm run build
        working-directory: bindings/web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: bindings/web/dist

  # A maintainer reads the draft, and publishes it.
  draft:
    needs: [command-and-wheel, javascript]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - uses: actions/download-artifact@v5
        with:
          pattern: dist-*
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --notes-file CHANGELOG.md dist/*
        env:
          GH_TOKEN: ${{ github.token }}

  playground:
    needs: javascript
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4

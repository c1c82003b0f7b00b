# A tag such as v1.2.3 builds wheels, an sdist and binaries, uploads the first two to PyPI, and drafts a
# release with all three. A run started by hand only builds and tests.
#
# PyPI needs a trusted publisher for this file and the environment `pypi`. No token is stored.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions: {}

env:
  MATURIN_VERSION: v1.17.3

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # This one links glibc statically (.cargo/config.toml), so the runner's version does not matter.
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04, manylinux: "2_17", container: "off" }
          # This one links it dynamically, so it is built in a container with an old one.
          - target: aarch64-unknown-linux-gnu
            runner: ubuntu-24.04-arm
            manylinux: "2_28"
            container: quay.io/pypa/manylinux_2_28_aarch64
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - uses: PyO3/maturin-action@v1
        with:
          maturin-version: ${{ env.MATURIN_VERSION }}
          target: ${{ matrix.target }}
          manylinux: ${{ matrix.manylinux }}
          container: ${{ matrix.container }}
          args: --release --out dist

      - name: Install the wheel
        run: |
          python -m pip install --no-index dist/*.whl
          python -m pip install --constraint conformance/requirements.txt pytest
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$(standin --version)" = "standin ${GITHUB_REF_NAME#v}"
      - name: Test the module and the sandbox
        if: runner.os == 'Linux'
        run: pytest conformance/python/test_world.py conformance/python/test_main_job.py
      - name: Test what needs no sandbox
        if: runner.os == 'macOS'
        run: pytest conformance/python/test_world.py -k 'snapshots or grading or users or serving'

      - name: Pack the wheel's binary
        env:
          TARGET: ${{ matrix.target }}
        run: |
          mkdir binaries "standin-$TARGET"
          cp -R "$(command -v standin)" README.md LICENSE-* completions man "standin-$TARGET"
          tar -czf "binaries/standin-$TARGET.tar.gz" "standin-$TARGET"
      - uses: actions/upload-artifact@v6
        with:
          name: python-${{ matrix.target }}
          path: dist
          if-no-files-found: error
      - uses: actions/upload-artifact@v6
        with:
          name: binary-${{ matrix.target }}
          path: binaries
          if-no-files-found: error

  sdist:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: PyO3/maturin-action@v1
        with:
          maturin-version: ${{ env.MATURIN_VERSION }}
          command: sdist
          args: --out dist
      - name: Install from it
        run: |
          python3 -m venv "$RUNNER_TEMP/venv"
          "$RUNNER_TEMP/venv/bin/pip" install dist/*.tar.gz
          "$RUNNER_TEMP/venv/bin/standin" gh issue list
      - uses: actions/upload-artifact@v6
        with:
          name: python-sdist
          path: dist
          if-no-files-found: error

  pypi:
    if: github.event_name == 'push'
    needs: [build, sdist]
    runs-on: ubuntu-24.04
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: python-*
          merge-multiple: true
          path: dist
      - uses: pypa/gh-action-pypi-publish@release/v1

  draft:
    if: github.event_name == 'push'
    needs: [build, sdist]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
          path: files
      - name: Draft the release
        working-directory: files
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum standin-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes 'See CHANGELOG.md.' ./*

# A tag such as v0.1.0 builds and tries the apps, the wheel and the image, and attaches them to a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  NODE_VERSION: "22"
  PYTHON_VERSION: "3.13"

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, runner: windows-latest, container: "" }
          - { system: macos, runner: macos-latest, container: "" }
          # The app needs a glibc as new as the one that its Python was built for, and the runner's is too new.
          - { system: linux, runner: ubuntu-latest, container: "python:3.13-bookworm" }
    name: app (${{ matrix.system }})
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: "${{ env.NODE_VERSION }}" }
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with: { python-version: "${{ env.PYTHON_VERSION }}" }
      - run: python scripts/bundle --test
      - uses: actions/upload-artifact@v7
        with: { name: "app-${{ matrix.system }}", path: dist/*, if-no-files-found: error }

  wheel:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: "${{ env.NODE_VERSION }}" }
      - uses: actions/setup-python@v6
        with: { python-version: "${{ env.PYTHON_VERSION }}" }
      - name: Build it, and install it apart from the checkout
        run: |
          scripts/setup
          export PATH="$PATH:$PWD/.tools/bin"
          uv build --wheel --build-constraints constraints.txt
          uv venv "$RUNNER_TEMP/installed"
          uv pip install --python "$RUNNER_TEMP/installed" --constraints constraints.txt dist/*.whl
      - name: Hold the tag against its version, and try it
        run: |
          export SHAPEPARTY_TEST_COMMAND="$RUNNER_TEMP/installed/bin/shapeparty"
          diff <("$SHAPEPARTY_TEST_COMMAND" --version) <(echo "shapeparty ${GITHUB_REF_NAME#v}")
          .venv/bin/pytest tests/cli/test_serve.py tests/server/live/test_bot_pool.py
      - uses: actions/upload-artifact@v7
        with: { name: wheel, path: dist/*.whl, if-no-files-found: error }

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - run: docker build --tag "shapeparty:${GITHUB_REF_NAME#v}" .
      - name: Make a room, stop cleanly, and find the room again in a new container
        run: |
          ask() { curl --fail --silent --show-error --retry 30 --retry-delay 1 --retry-all-errors "$@"; }
          start() {
            docker run --detach --name "$1" --publish 127.0.0.1:7427:7427 --volume party:/data \
              "shapeparty:${GITHUB_REF_NAME#v}"
            ask http://127.0.0.1:7427/healthz
          }
          start first
          code=$(ask --data '{}' http://127.0.0.1:7427/api/rooms | jq --raw-output .code)
          ask --output set.pdf http://127.0.0.1:7427/api/print/shapely.pdf
          docker stop first
          test "$(docker inspect --format '{{.State.ExitCode}}' first)" = 0
          start second
          ask "http://127.0.0.1:7427/api/rooms/$code"
      - run: docker save "shapeparty:${GITHUB_REF_NAME#v}" | gzip >"shapeparty-${GITHUB_REF_NAME#v}-image-x64.tar.gz"
      - uses: actions/upload-artifact@v7
        with: { name: image, path: shapeparty-*.tar.gz, if-no-files-found: error }

  release:
    needs: [app, wheel, image]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with: { merge-multiple: true }
      - run: sha256sum shapeparty-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes shapeparty-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

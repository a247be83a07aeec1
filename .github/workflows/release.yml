# On a tag: makes the release's files, runs them on the real systems, and attaches them.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  files:
    runs-on: ubuntu-24.04
    container:
      image: debian:12 # The cross-compiled files are made from its packages.
      options: --privileged # The wheel is tried under bubblewrap.
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: The tag is the project's version
        run: grep -F "project(Referee VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: tests/run
      - run: .ci/release
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: build/dist

  # Each system builds from source with its own compiler, and then runs the archive that is to be attached.
  windows:
    needs: files
    runs-on: windows-2022
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: CLANG64
          install: unzip
          pacboy: >-
            clang:p cmake:p ninja:p boost:p cli11:p fmt:p highway:p libsodium:p tomlplusplus:p utf8cpp:p zlib:p zstd:p
      - run: cmake --preset programs -DREFEREE_STATIC=OFF -DREFEREE_WITHOUT=bindings && cmake --build build/programs
      - run: tests/packaging/smoke build/programs/bin
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - run: unzip -q dist/*-windows-x86_64.zip -d unpacked && tests/packaging/smoke unpacked/*/bin

  macos:
    needs: files
    runs-on: macos-14
    steps:
      - uses: actions/checkout@v4
      - run: brew install boost cli11 fmt highway libsodium ninja tomlplusplus utf8cpp zstd
      - run: cmake --preset programs -DREFEREE_STATIC=OFF -DREFEREE_WITHOUT=bindings && cmake --build build/programs
      - run: tests/packaging/smoke build/programs/bin
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - run: tar -xzf dist/*-macos-arm64.tar.gz && tests/packaging/smoke referee-*-macos-arm64/bin

  attach:
    needs: [windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
      - run: sha256sum --check SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

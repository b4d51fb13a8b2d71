name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-24.04
    # Debian has Chromium as a package, where Ubuntu has a snap.
    container: golang:1.26-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  packages:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: dist, runner: ubuntu-24.04 }
          - { target: android, runner: ubuntu-24.04 }
          - { target: ios, runner: macos-15 }
    name: make ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the version comes from the tags and the count of commits
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"

      - if: matrix.target == 'android'
        uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - if: matrix.target == 'android'
        uses: gradle/actions/setup-gradle@v4
        with:
          gradle-version: "8.14.3"
      - if: matrix.target == 'android'
        name: Choose the NDK and the signing key
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
        run: |
          echo "ANDROID_NDK_HOME=$ANDROID_NDK_LATEST_HOME" >> "$GITHUB_ENV"
          if [ -n "$KEYSTORE" ]; then
            base64 --decode <<< "$KEYSTORE" > "$RUNNER_TEMP/homeward.keystore"
            echo "HOMEWARD_KEYSTORE=$RUNNER_TEMP/homeward.keystore" >> "$GITHUB_ENV"
          fi

      - run: make ${{ matrix.target }}
        env:
          HOMEWARD_KEYSTORE_PASSWORD: ${{ matrix.target == 'android' && secrets.ANDROID_KEYSTORE_PASSWORD || '' }}
      - uses: actions/upload-artifact@v4
        with:
          name: homeward-${{ matrix.target }}
          path: |
            dist/homeward-*
            dist/SHA256SUMS
          if-no-files-found: error

name: Packages

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # naudiodon is compiled here: against an old glibc on Linux, and for Intel on macOS.
        os: [ubuntu-22.04, windows-2022, macos-15-intel]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - name: Install what naudiodon links against
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes libasound2
      - name: Build the packages
        run: npm run package
      - name: Build the deb
        if: runner.os == 'Linux'
        run: |
          DEB_MAINTAINER="$GITHUB_REPOSITORY_OWNER <$GITHUB_REPOSITORY_OWNER@users.noreply.github.com>" \
            bash assets/packaging/linux/make-deb.sh .packages/linux-unpacked
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          include-hidden-files: true
          if-no-files-found: error
          path: |
            .packages/vblank-*
            !.packages/*.blockmap

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: packages
          merge-multiple: true
      - name: Publish the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes

# Publishes the SD card image, the package and the wheel when a tag such as v1.2.0 is pushed.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      # The recipe needs a Debian host, and the right to mount and to register an emulator.
      - name: Build
        env:
          TAG: ${{ github.ref_name }}
          URL: ${{ github.server_url }}/${{ github.repository }}/releases/download/${{ github.ref_name }}
        run: |
          docker run --rm --privileged --env TAG --env URL \
            --volume "$PWD:/hitstay" --workdir /hitstay debian:12 \
            sh -ec 'apt-get update; apt-get install -y make; make release TAG="$TAG" URL="$URL"'

      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/release/* --verify-tag --notes-file CHANGELOG.md

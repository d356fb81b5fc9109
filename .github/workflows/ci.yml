name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    container: debian:12
    # With empty caches it takes about an hour.
    timeout-minutes: 120
    env:
      XDG_CACHE_HOME: /var/cache/ci
    steps:
      # Without git, the checkout would be no repository, and the linters list their files with it.
      - name: Install git
        run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git zstd
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/cache@v4
        with:
          path: /var/cache/ci
          key: ci-${{ github.sha }}
          restore-keys: ci-
      - name: Build, test and lint
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          .ci/run

name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    steps:
      - uses: actions/checkout@v4
        with:
          # The upgrade test installs the last release from its commit.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm

      - name: Everything
        if: runner.os == 'Linux'
        run: |
          # The agents run in a network namespace, which Ubuntu refuses to a plain user by default.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          .ci/run

      - if: runner.os != 'Linux'
        run: npm ci
      - name: The rules, and the demo
        if: runner.os == 'macOS'
        run: npx vitest run --project quick && npm start
      - name: The built odd
        if: runner.os == 'Windows'
        run: npm run test:windows

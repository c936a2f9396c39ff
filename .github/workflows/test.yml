name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python run.py test
        env:
          # The browser's tests use the runner's Google Chrome, and fail if it cannot be found.
          CLUE_REQUIRE_BROWSER: ${{ runner.os == 'Windows' && '0' || '1' }}

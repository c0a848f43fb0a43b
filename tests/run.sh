#!/usr/bin/env bash
# Install what the checks need, then run them all. Arguments go to pytest.
# `tests/run.sh --quick` leaves out the tests that need a browser or a package registry.
set -euo pipefail
cd "$(dirname "$0")/.."

quick=false
if [ "${1:-}" = --quick ]; then
  quick=true
  shift
  set -- --ignore tests/browser --ignore tests/tools/test_shipping.py "$@"
fi

command -v npm >/dev/null || { echo "The checks need Node.js 20 or later, with npm." >&2; exit 1; }
[ -x .venv/bin/python ] || "${PYTHON:-python3}" -m venv .venv
.venv/bin/python -m pip install --quiet --requirement tests/requirements.txt
npm ci --prefix tests --silent --no-audit --no-fund

has() { command -v "$@" >/dev/null; }

install_browsers() {
  local packages=() has_chromium=false
  if [ -n "${CHROMIUM:-}" ] || has chromium chromium-browser google-chrome; then has_chromium=true; fi
  if [ "$(id -u)" = 0 ] && grep -qsx ID=debian /etc/os-release; then
    $has_chromium || packages+=(chromium)
    has chromium-headless-shell || packages+=(chromium-headless-shell)
    has WebKitWebDriver || packages+=(webkit2gtk-driver)
    has Xvfb || packages+=(xvfb)
    if [ ${#packages[@]} -gt 0 ]; then
      apt-get update -qq
      DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${packages[@]}" >/dev/null
    fi
  elif ! $has_chromium; then
    .venv/bin/python -m playwright install chromium
  fi
  # The oldest Firefox that the page supports. Debian has no geckodriver.
  if has micromamba && [ ! -x .venv/firefox/bin/geckodriver ]; then
    micromamba create --quiet --yes --prefix "$PWD/.venv/firefox" --channel conda-forge firefox=140 geckodriver >/dev/null ||
      echo "Firefox could not be installed, so its test will be skipped." >&2
  fi
}
$quick || install_browsers

# The tests start the command hundreds of times, and it should not be compiled for each.
unset PYTHONDONTWRITEBYTECODE
.venv/bin/ruff check
.venv/bin/ruff format --check
.venv/bin/mypy
tests/node_modules/.bin/biome check --error-on-warnings
for project in tests/tsconfig.*.json; do tests/node_modules/.bin/tsc --project "$project"; done
.venv/bin/python -m pytest --numprocesses 2 --dist worksteal -rsfE "$@"

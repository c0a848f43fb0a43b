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

if ! $quick && [ -z "${CHROMIUM:-}" ] && ! command -v chromium chromium-browser google-chrome >/dev/null; then
  if [ "$(id -u)" = 0 ] && grep -qsx ID=debian /etc/os-release; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium >/dev/null
  else
    .venv/bin/python -m playwright install chromium
  fi
fi

# The tests start the command hundreds of times, and it should not be compiled for each.
unset PYTHONDONTWRITEBYTECODE
.venv/bin/ruff check
.venv/bin/ruff format --check
.venv/bin/mypy
tests/node_modules/.bin/biome check --error-on-warnings
for project in tests/tsconfig.*.json; do tests/node_modules/.bin/tsc --project "$project"; done
.venv/bin/python -m pytest --numprocesses 2 --dist worksteal "$@"

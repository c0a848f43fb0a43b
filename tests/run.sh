#!/usr/bin/env bash
# Install what the checks need, then run them all. Arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/.."

command -v npm >/dev/null || { echo "The checks need Node.js 20 or later, with npm." >&2; exit 1; }
[ -x .venv/bin/python ] || "${PYTHON:-python3}" -m venv .venv
.venv/bin/python -m pip install --quiet --requirement tests/requirements.txt
npm ci --prefix tests --silent --no-audit --no-fund

if [ -z "${CHROMIUM:-}" ] && ! command -v chromium chromium-browser google-chrome >/dev/null; then
  if [ "$(id -u)" = 0 ] && grep -qsx ID=debian /etc/os-release; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium >/dev/null
  else
    .venv/bin/python -m playwright install chromium
  fi
fi

.venv/bin/ruff check
.venv/bin/ruff format --check
.venv/bin/mypy
tests/node_modules/.bin/biome check --error-on-warnings
for project in tests/tsconfig.*.json; do tests/node_modules/.bin/tsc --project "$project"; done
.venv/bin/python -m pytest --numprocesses 2 --dist worksteal "$@"

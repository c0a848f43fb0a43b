#!/usr/bin/env bash
# Build the site and serve it on loopback: ./serve.sh [PORT]
set -euo pipefail
cd "$(dirname "$0")"
python=${PYTHON:-python3}

"$python" -m tools.runtime || echo "Warning: with no local copy of Pyodide, the page needs its CDN." >&2
"$python" build_dict.py --again --compile
exec "$python" -m tools.site.serve "$@"

"""Where the package is, and what was bundled into it when it was built."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1]
BUNDLE = PACKAGE / "bundle"
CORE = BUNDLE / "core"
NODE_ENTRY = BUNDLE / "node" / "main.mjs"

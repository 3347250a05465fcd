"""The real course, plus a page of blocks on other subjects, built as any author's would be."""

import shutil
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent
UNRELATED = [f"unrelated/{path.stem}" for path in sorted(HERE.glob("blocks/unrelated/*.py"))]


def command(folder: Path, module: str, *arguments: str) -> float:
    """Seconds that `python -m module …` takes."""
    start = time.perf_counter()
    finished = subprocess.run(
        [sys.executable, "-m", module, *arguments], cwd=folder, capture_output=True
    )
    if finished.returncode:
        raise RuntimeError(finished.stderr.decode())
    return time.perf_counter() - start


def build(folder: Path) -> Path:
    for name in ("site", "blocks"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "mkdocs.yml", folder)
    shutil.copytree(HERE / "blocks" / "unrelated", folder / "blocks" / "unrelated")
    fences = "".join(f"```run\n{name}.py\n```\n\n" for name in UNRELATED)
    (folder / "site" / "unrelated.md").write_text(f"# Unrelated\n\n{fences}", "utf-8")
    command(folder, "pathshala", "record", *UNRELATED)
    command(folder, "mkdocs", "build")
    return folder / "dist"

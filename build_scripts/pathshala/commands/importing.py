"""Imports a notebook. Nothing of the course is written until all of its cells have been tried."""

import tempfile
from pathlib import Path

import click
from mkdocs.config.defaults import MkDocsConfig

from pathshala.importing import code, needs, notebooks, page, scripts, settings_file
from pathshala.importing.belongings import Belongings
from pathshala.importing.cells import Cell
from pathshala.importing.trial import Trial
from pathshala.plugin import PathshalaPlugin
from pathshala.support.files import quoted, read_text, rewrite, shown
from pathshala.support.problems import Problem
from pathshala.support.progress import counted

READERS = {".ipynb": notebooks.read, ".py": scripts.read}
MAX_BYTES = 100_000_000
MAX_CELLS = 1000


def bring_in(config: MkDocsConfig, plugin: PathshalaPlugin, notebook: Path) -> None:
    # Another plugin may set the language, and with it the figure font.
    config = config.plugins.on_config(config)
    docs_dir, stem = Path(config.docs_dir), notebook.stem
    page_file, blocks = docs_dir / f"{stem}.md", plugin.blocks_dir(config) / stem
    cells = _read(notebook)
    for path in (page_file, docs_dir / stem, blocks):
        if path.exists():
            raise Problem(f"{shown(path)} exists. Move it away, or rename {notebook.name}")

    code.mend_all(cells, notebook.parent)
    cells = [cell for cell in cells if cell.source.strip()]
    belongings = Belongings(notebook.parent)
    for cell in _runnable(cells):
        belongings.gather(cell)
    settings = plugin.run_settings(config)
    packages = needs.more_packages(_runnable(cells), belongings.modules, settings.packages)
    settings_path = Path(config.config_file_path)
    _settings_with(settings_path, packages, page_file.name)  # This fails before the long part.
    used: set[str] = set()
    if _runnable(cells):
        runner = settings._replace(packages=[*settings.packages, *packages]).prepare()
        with tempfile.TemporaryDirectory() as folder:
            _write_all(Path(folder), belongings.files)
            used = Trial(runner, Path(folder)).settle(_runnable(cells))
    # A module that no block imports would be taken for a block.
    files = {name: data for name, data in belongings.files.items() if name in used}
    markdown, images = page.write(cells, notebook, docs_dir)

    sources = {cell.file_name: cell.source.encode() for cell in _runnable(cells)}
    _write_all(blocks, files | sources)
    _write_all(docs_dir, {f"{stem}/{name}": data for name, data in images.items()})
    _write_all(docs_dir, {page_file.name: markdown.encode()})
    rewrite(settings_path, _settings_with(settings_path, packages, page_file.name))
    _report(cells)
    copied = [*(blocks / name for name in files), *(docs_dir / stem / n for n in images)]
    for path in copied:
        click.echo(f"Copied {shown(path)}")
    if packages:
        click.echo(f"Added to the packages in {shown(settings_path)}: {', '.join(packages)}")
    lost = counted(sum(cell.kind == "listing" and bool(cell.losses) for cell in cells), "cell")
    click.echo(f"Wrote {shown(page_file)} and {counted(len(sources), 'block')}; {lost} cannot run.")
    if sources:
        click.echo(f"Next:\n  pathshala record {quoted(f'{stem}/')}")


def _read(notebook: Path) -> list[Cell]:
    name = shown(notebook)
    if notebook.suffix.lower() not in READERS:
        raise Problem("give a notebook (.ipynb) or a script with `# %%` lines (.py)", name)
    if notebook.stem.startswith(".") or set(notebook.stem) & set("`#?\\\n"):
        raise Problem("a page's name cannot begin with a dot, or hold # ? ` or \\", name)
    if notebook.stat().st_size > MAX_BYTES:
        raise Problem(f"a notebook may be {MAX_BYTES // 10**6} MB; clear its outputs", name)
    cells = READERS[notebook.suffix.lower()](notebook)
    if len(cells) > MAX_CELLS:
        raise Problem(f"a notebook may have {MAX_CELLS} cells; split it", name)
    if not any(cell.source.strip() for cell in cells):
        raise Problem("it has no cell with anything in it", name)
    return cells


def _runnable(cells: list[Cell]) -> list[Cell]:
    return [cell for cell in cells if cell.kind == "code"]


def _settings_with(path: Path, packages: list[str], page_name: str) -> str:
    try:
        text = settings_file.with_packages(read_text(path), packages)
    except LookupError as error:
        advice = f"add {', '.join(packages)} to the plugin's `packages`, and import again"
        raise Problem(f"{error}: {advice}", shown(path)) from error
    return settings_file.with_page(text, page_name)


def _write_all(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _report(cells: list[Cell]) -> None:
    """What needs the author's eye comes last, where it is seen."""
    for cell in cells:
        if cell.changes:
            click.echo(f"{cell.where}: {'; '.join(dict.fromkeys(cell.changes))}")
    for cell in cells:
        for loss in dict.fromkeys(cell.losses):
            click.echo(f"{cell.where}: {loss}")

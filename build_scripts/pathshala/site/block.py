"""A block's HTML, with all that the page's script needs in `data-spec` (`BlockSpec` in spec.ts)."""

from typing import Any

from markupsafe import Markup

from pathshala.course.blocks import Block
from pathshala.execute.runner import Result
from pathshala.guest.words import say
from pathshala.site.publish import PageAssets
from pathshala.site.templating import ENVIRONMENT
from pathshala.support import cache


def render(
    block: Block,
    result: Result,
    is_exercise: bool,
    texts: dict[str, list[Markup]],
    assets: PageAssets,
) -> str:
    alts = [alt.striptags() for alt in texts["alt"]]
    helpers = {name: assets.add_helper(code) for name, code in block.helpers.items()}
    spec = {
        "file": block.path.name,
        "code": block.code,
        "version": cache.digest(block.code),
        "helpers": {name: helper["id"] for name, helper in helpers.items()},
        "data": [assets.add_data(path.read_bytes(), name) for name, path in block.data.items()],
        "controls": [vars(control) | {"pattern": control.pattern} for control in block.controls],
        "expected": result.transcripts,
        "tolerance": block.tolerance,
        "alts": alts,
        "check": block.companions["check"] if is_exercise else None,
        "plan": assets.add_plan(block, result),
    }
    return ENVIRONMENT.get_template("block.html").render(
        block=block,
        spec=spec,
        helpers=helpers,
        is_exercise=is_exercise,
        outputs=[_with_alts(output, alts, assets) for output in result.outputs],
        captions=texts.get("caption"),
        hints=texts.get("hint"),
        packs=assets.packs_url,
    )


def _with_alts(output: list[dict[str, Any]], alts: list[str], assets: PageAssets) -> list[Any]:
    unused = iter(alts)
    items = []
    for item in output:
        if item["kind"] == "figure":
            assets.add_file(item["file"])
            fallback = ": ".join(filter(None, [say("figure", "markup"), item["description"]]))
            item = item | {"alt": next(unused, fallback)}
        items.append(item)
    return items

"""A block's HTML, with all that the page's script needs in `data-spec`."""

from typing import Any

from markupsafe import Markup

from pathshala import wire
from pathshala.course.blocks import Block
from pathshala.course.directives import Control
from pathshala.execute.runner import Result
from pathshala.site.description import PageAssets
from pathshala.site.output import prepared
from pathshala.site.templating import Templates
from pathshala.support import cache


def render(
    block: Block,
    result: Result,
    is_exercise: bool,
    texts: dict[str, list[Markup]],
    assets: PageAssets,
    templates: Templates,
) -> str:
    alts = [alt.striptags() for alt in texts["alt"]]
    helpers = {name: assets.add_helper(code) for name, code in block.helpers.items()}
    spec: wire.BlockSpec = {
        "file": block.path.name,
        "code": block.code,
        "version": cache.digest(block.code),
        "helpers": {name: helper.place for name, helper in helpers.items()},
        "data": [assets.add_data(path.read_bytes(), name) for name, path in block.data.items()],
        "controls": list(map(_control_spec, block.controls)),
        "expected": result.transcripts,
        "tolerance": block.expects.tolerance,
        "alts": alts,
        "check": block.companions["check"] if is_exercise else None,
        "plan": assets.add_plan(result),
    }
    if result.frames is not None:
        spec["frames"] = result.frames
        for file in result.frames:
            assets.add_download(file["reel"])
    return templates.block.render(
        block=block,
        spec=spec | _declarations(block),
        helpers=helpers,
        is_exercise=is_exercise,
        is_folded=bool(texts["code"]),
        outputs=[prepared(output, alts, assets, templates.locale) for output in result.outputs],
        captions=texts.get("caption"),
        hints=texts.get("hint"),
        packs=assets.packs_url,
    )


def _control_spec(control: Control) -> wire.ControlSpec:
    return {
        "name": control.name,
        "kind": control.kind,
        "value": control.value,
        "values": control.values,
        "settings": control.settings,
        "pattern": control.pattern,
    }


def _declarations(block: Block) -> dict[str, Any]:
    """Only those that it has, since most blocks have none and every byte is on the page."""
    expects = block.expects
    declared = {
        "after": block.after and block.after.name,
        "varies": expects.varies,
        "raises": expects.raises,
        "warns": expects.warns,
        "inputs": expects.inputs,
    }
    return {key: value for key, value in declared.items() if value}

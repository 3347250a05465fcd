"""A block's HTML, with all that the page's script needs in `data-spec`."""

from typing import Any, NamedTuple

from markupsafe import Markup

from pathshala import wire
from pathshala.course.blocks import Block
from pathshala.course.directives import Control
from pathshala.execute.runner import Result
from pathshala.site import scratch
from pathshala.site.description import PageAssets
from pathshala.site.output import prepared
from pathshala.site.tasks import anchor_of
from pathshala.site.templating import Templates
from pathshala.support import cache


class Fence(NamedTuple):
    language: str
    # Those of its `key:` lines that are prose.
    texts: dict[str, list[Markup]]
    former_names: list[str]


def render(
    block: Block, result: Result, fence: Fence, assets: PageAssets, templates: Templates
) -> str:
    texts, is_exercise = fence.texts, fence.language == "exercise"
    is_pad = fence.language == "scratchpad"
    alts = [alt.striptags() for alt in texts["alt"]]
    helpers = {name: assets.list_helper(code) for name, code in block.helpers.items()}
    own_files = assets.add_files(block.helpers, block.data)
    files = scratch.files_for_all(block, assets) if is_pad else own_files
    spec: wire.BlockSpec = {
        "file": block.path.name,
        "code": block.code,
        "version": cache.digest(block.code),
        "helpers": files["helpers"],
        "data": files["data"],
        "controls": list(map(_control_spec, block.controls)),
        "expected": result.transcripts,
        "tolerance": block.expects.tolerance,
        "alts": alts,
        "check": block.companions["check"] if is_exercise else None,
        "plan": assets.add_plan(result),
    }
    if fence.former_names:
        spec["was"] = fence.former_names
    if is_pad:
        spec["filesOfBlocks"] = scratch.files_of_blocks(assets)
    if result.frames is not None:
        spec["frames"] = result.frames
        for file in result.frames:
            assets.add_download(file["reel"])
    return templates.block.render(
        block=block,
        spec=spec | _declarations(block),
        helpers=helpers,
        data=own_files["data"],
        anchor=anchor_of(block),
        is_exercise=is_exercise,
        is_pad=is_pad,
        has_scratch=assets.has_scratch,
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

"""A run as the output that a page shows before the reader runs anything."""

import base64
import gzip
import json
from typing import Literal, NotRequired, TypedDict

from pathshala import reels, wire
from pathshala.execute import figures
from pathshala.support import cache


class Text(TypedDict):
    kind: Literal["text"]
    text: str


class Figure(TypedDict):
    kind: Literal["figure"]
    # Its name in the cache.
    file: str
    width: int
    height: int
    description: str
    isAdaptive: bool
    animation: NotRequired[wire.StoredAnimation]


class File(TypedDict):
    kind: Literal["file"]
    download: wire.Download


class Raised(TypedDict):
    kind: Literal["raised"]
    failure: wire.Failure


AsItCame = wire.TableEvent | wire.RichEvent | wire.WarningEvent | wire.NoticeEvent
Item = Text | Figure | File | Raised | AsItCame


def items_of(run: wire.Run) -> list[Item]:
    """What changed in its place is recorded as it ended."""
    clearings = [at + 1 for at, event in enumerate(run["events"]) if event["kind"] == "clear"]
    events = run["events"][max(clearings, default=0) :]
    last_states = {event["place"]: event for event in events if event["kind"] == "figure"}
    animations = {event["place"]: event for event in events if event["kind"] == "animation"}
    items: list[Item] = []
    for event in events:
        if event["kind"] == "figure":
            if last_state := last_states.pop(event["place"], None):
                items.append(_figure(last_state, animations.get(event["place"])))
        elif event["kind"] == "redraw":
            text = _last_text(items)
            finished, newline, _ = text["text"].rpartition("\n")
            text["text"] = finished + newline + event["text"]
        elif event["kind"] == "stdout":
            _last_text(items)["text"] += event["text"]
        elif event["kind"] == "file":
            download = _stored(base64.b64decode(event["base64"]), event["name"])
            items.append({"kind": "file", "download": download})
        elif event["kind"] in ("table", "rich", "warning", "notice"):
            items.append(event)
    if failure := run["outcome"].get("failure"):
        items.append({"kind": "raised", "failure": failure})
    return items


def _last_text(items: list[Item]) -> Text:
    """The text at the end of `items`, which is begun if they end otherwise."""
    if items and (last := items[-1])["kind"] == "text":
        return last
    text: Text = {"kind": "text", "text": ""}
    items.append(text)
    return text


def _figure(event: wire.FigureEvent, animation: wire.AnimationEvent | None) -> Figure:
    figure: Figure = {
        "kind": "figure",
        "file": cache.store(figures.shrunk(event["svg"]).encode(), ".svg").name,
        "width": event["width"],
        "height": event["height"],
        "description": event["description"],
        "isAdaptive": event.get("isAdaptive", False),
    }
    if animation:
        figure["animation"] = {
            "reel": stored_reel(shrunk_reel(animation)),
            "seconds": animation["seconds"],
            "loops": animation["loops"],
        }
    return figure


def shrunk_reel(animation: wire.Reel) -> wire.Reel:
    return reels.packed(figures.shrunk_together(list(reels.unpacked(animation))))


def stored_reel(reel: wire.Reel) -> wire.Download:
    text = json.dumps(reel, ensure_ascii=False, separators=(",", ":"))
    return _stored(gzip.compress(text.encode(errors="backslashreplace"), mtime=0), "")


def _stored(data: bytes, label: str) -> wire.Download:
    return {"name": cache.store(data, wire.DATA_SUFFIX).name, "size": len(data), "label": label}

"""A run's events as the output that a page shows before the reader runs anything."""

from typing import Literal, TypedDict

from pathshala.execute import figures
from pathshala.support import cache
from pathshala.wire import FigureEvent, RunEvent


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


Item = Text | Figure


def items_of(events: list[RunEvent]) -> list[Item]:
    """What changed in its place is recorded as it ended."""
    items: list[Item] = []
    last_states = {event["place"]: event for event in events if event["kind"] == "figure"}
    for event in events:
        if event["kind"] == "figure":
            if last_state := last_states.pop(event["place"], None):
                items.append(_stored(last_state))
        elif event["kind"] == "redraw":
            text = _last_text(items)
            finished, newline, _ = text["text"].rpartition("\n")
            text["text"] = finished + newline + event["text"]
        elif event["kind"] == "stdout":
            _last_text(items)["text"] += event["text"]
    return items


def _last_text(items: list[Item]) -> Text:
    """The text at the end of `items`, which is begun if they end otherwise."""
    if items and (last := items[-1])["kind"] == "text":
        return last
    text: Text = {"kind": "text", "text": ""}
    items.append(text)
    return text


def _stored(figure: FigureEvent) -> Figure:
    return {
        "kind": "figure",
        "file": cache.store(figures.shrunk(figure["svg"]).encode(), ".svg").name,
        "width": figure["width"],
        "height": figure["height"],
        "description": figure["description"],
    }

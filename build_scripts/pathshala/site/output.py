"""Gives each item of a recorded output its words, and publishes the files that it refers to."""

import math
from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from pathshala.execute import recorded
from pathshala.locales.locale import Locale
from pathshala.site import maths
from pathshala.site.description import PageAssets


def prepared(
    output: list[recorded.Item], alts: list[str], assets: PageAssets, locale: Locale
) -> list[dict[str, Any]]:
    unused_alts = iter(alts)
    return [dict(item) | _extras(item, unused_alts, assets, locale) for item in output]


def _extras(
    item: recorded.Item, alts: Iterator[str], assets: PageAssets, locale: Locale
) -> dict[str, Any]:
    if item["kind"] == "figure":
        assets.add_file(item["file"])
        if "animation" in item:
            assets.add_download(item["animation"]["reel"])
        described = filter(None, [locale.say("figure", "markup"), item["description"]])
        return {"alt": next(alts, ": ".join(described))}
    if item["kind"] == "file":
        download = item["download"]
        assets.add_file(download["name"])
        size = locale.in_digits(math.ceil(download["size"] / 1000))
        return {"words": locale.say("writtenFile", "page", name=download["label"], size=size)}
    if item["kind"] == "notice":
        values = {
            name: locale.in_digits(value) if isinstance(value, int) else value
            for name, value in item.get("values", {}).items()
        }
        return {"words": locale.say(item["notice"], "page", **values)}
    if item["kind"] == "raised":
        return {"words": locale.tell(*item["failure"]["explanation"])}
    if item["kind"] == "rich" and item["format"] == "latex":
        return {"typeset": Markup(maths.displayed(item["source"]))}
    return {}

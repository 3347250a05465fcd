"""The values at which a slider stops, written as the page writes them into the code."""

import math
from decimal import Decimal
from typing import Any

from pathshala.wire import ControlSettings

# Ten stops take a logarithmic slider from 1 to 10.
USUAL_FACTOR = 10**0.1
MAX_LOG_STOPS = 1000


def read(value: str, current: Any, written: dict[str, Any]) -> tuple[list[str], ControlSettings]:
    """Its two ends, and its settings. `value` is the source of `current`."""
    scale = written.get("scale", "linear")
    if scale not in ("linear", "log"):
        raise ValueError('a slider\'s scale is "linear" or "log"')
    usual_step = USUAL_FACTOR if scale == "log" else 1
    numbers: list[Any] = [written.get("min"), written.get("max"), written.get("step", usual_step)]
    low, high, step = numbers
    if not all(type(number) in (int, float) for number in (current, *numbers)):
        raise ValueError("a slider's value, min, max and step are numbers")
    if not (low <= current <= high and low < high and step > 0):
        raise ValueError("a slider needs min < max, a value between them, and a step above 0")
    if scale == "log":
        stops = _log_stops(low, high, step, type(current) is type(low) is int) | {current: value}
        ordered = [stops[number] for number in sorted(stops)]
        return [ordered[0], ordered[-1]], {"stops": ordered}
    whole = all(isinstance(number, int) for number in (current, low, step))
    ends = [repr(int(end) if whole else float(end)) for end in (low, high)]
    return ends, {"min": low, "max": high, "step": step, "whole": whole}


def _log_stops(low: float, high: float, factor: float, whole: bool) -> dict[float, str]:
    if low <= 0 or factor <= 1:
        raise ValueError("a logarithmic slider needs a min above 0, and a step (a factor) above 1")
    count = round(math.log(high / low, factor))
    if count > MAX_LOG_STOPS:
        raise ValueError(f"a logarithmic slider has at most {MAX_LOG_STOPS} stops: raise its step")
    between = (low * factor**power for power in range(1, count))
    numbers = [low, *(each if whole else float(f"{each:.3g}") for each in between), high]
    stops = [round(each) if whole else float(each) for each in numbers]
    return {each: repr(each) for each in stops if low <= each <= high}


def stops_around(value: str, current: float, settings: ControlSettings, reach: int) -> list[str]:
    """In order, with the author's own among them, and at most `reach` more on each side."""
    if "stops" in settings:
        return settings["stops"]
    numbers = (settings["min"], settings["max"], settings["step"], current)
    low, high, step, own = (Decimal(repr(number)) for number in numbers)
    here, last = int((own - low) / step), int((high - low) / step)
    places = range(max(here - reach, 0), min(here + reach, last) + 1)
    stops = {low + place * step: "" for place in places} | {own: value}
    return [stops[each] or _source_of(each, settings["whole"]) for each in sorted(stops)]


def _source_of(number: Decimal, whole: bool) -> str:
    text = f"{number.normalize():f}"
    return text if whole or "." in text else f"{text}.0"

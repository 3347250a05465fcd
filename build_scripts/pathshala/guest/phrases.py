"""The guest says what happened by a key. The page has the words, in the site's language."""

from ..wire import Phrase


def phrase(key: str, /, **values: object) -> Phrase:
    return {"key": key, "values": {name: str(value) for name, value in values.items()}}

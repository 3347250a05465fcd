"""Adds packages and a page to mkdocs.yml, and keeps its comments and its layout."""

import json
import re

import yaml


def with_packages(text: str, packages: list[str]) -> str:
    for package in packages:
        text = _with_package(text, _scalar(package))
    return text


def with_page(text: str, page: str) -> str:
    """With no `nav`, MkDocs lists every page by itself."""
    nav = _value(yaml.compose(text), "nav")
    is_listed = isinstance(nav, yaml.SequenceNode) and page in _scalars(nav)
    if not isinstance(nav, yaml.SequenceNode) or is_listed:
        return text
    return _appended(text, nav, _scalar(page))


def _with_package(text: str, package: str) -> str:
    """Raises LookupError if the plugin's settings are not written in one of the usual ways."""
    plugins = _value(yaml.compose(text), "plugins")
    entries = plugins.value if isinstance(plugins, yaml.SequenceNode) else [plugins]
    for entry in entries:
        settings = _value(entry, "pathshala")
        listed = _value(settings, "packages")
        if isinstance(listed, yaml.SequenceNode):
            return _appended(text, listed, package)
        if isinstance(settings, yaml.MappingNode) and settings.value and not listed:
            first = settings.value[0][0].start_mark
            gap = ", " if settings.flow_style else "\n" + " " * first.column
            return _inserted(text, first.index, f"packages: [{package}]{gap}")
        if entry and entry.value == "pathshala" and not getattr(plugins, "flow_style", False):
            indent = " " * (entry.start_mark.column + 4)
            return _inserted(text, entry.end_mark.index, f":\n{indent}packages: [{package}]")
    raise LookupError("the plugin's settings were not found in it")


def _value(mapping: yaml.Node | None, key: str) -> yaml.Node | None:
    pairs = mapping.value if isinstance(mapping, yaml.MappingNode) else []
    return next((value for name, value in pairs if name.value == key), None)


def _scalars(node: yaml.Node) -> list[str]:
    return [str(each.value) for each in _leaves(node)]


def _leaves(node: yaml.Node) -> list[yaml.Node]:
    if isinstance(node, yaml.ScalarNode):
        return [node]
    children = (
        [pair[1] for pair in node.value] if isinstance(node, yaml.MappingNode) else node.value
    )
    return [leaf for child in children for leaf in _leaves(child)] or [node]


def _appended(text: str, sequence: yaml.SequenceNode, item: str) -> str:
    if sequence.flow_style and sequence.value:
        return _inserted(text, sequence.value[-1].end_mark.index, f", {item}")
    if sequence.flow_style:
        return _inserted(text, sequence.start_mark.index + 1, item)
    line_end = (text + "\n").index("\n", _leaves(sequence)[-1].end_mark.index)
    return _inserted(text, line_end, f"\n{' ' * sequence.start_mark.column}- {item}")


def _inserted(text: str, at: int, addition: str) -> str:
    return text[:at] + addition + text[at:]


def _scalar(text: str) -> str:
    is_plain = re.fullmatch(r"\w[\w.=-]*", text)
    return text if is_plain else json.dumps(text, ensure_ascii=False)

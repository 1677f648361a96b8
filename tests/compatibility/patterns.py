"""A pattern is JSON. An object that fits may have more fields, and all else must be equal, but for these:

    "<integer>", "<text>", "<list>"   Any value of that kind.
    "~REGEX"                          Text in which this is found.
    "$name"                           Anything but null at first, and from then on the same. Requests may use it.
    [A, B, "..."]                     A list with at least these words, in any order.
"""
import json
import re
from typing import Any

Bindings = dict[str, Any]
KINDS = {"<integer>": int, "<text>": str, "<list>": list}


class Mismatch(Exception):
    pass


def fill_in(text: str, bindings: Bindings) -> str:
    """Puts the bound values into a request. One that is a whole JSON string keeps its own kind."""
    text = re.sub(r'"\$(\w+)"', lambda found: json.dumps(bindings[found[1]]), text)
    return re.sub(r"\$(\w+)", lambda found: str(bindings[found[1]]), text)


def match(pattern: Any, value: Any, bindings: Bindings, path: str = "message") -> Bindings:
    """Gives the bindings with those that the pattern adds, or raises a Mismatch."""
    if isinstance(pattern, dict) and isinstance(value, dict):
        return match_object(pattern, value, bindings, path)
    if isinstance(pattern, list) and isinstance(value, list):
        return match_list(pattern, value, bindings, path)
    if isinstance(pattern, str) and pattern.startswith("$"):
        if pattern[1:] in bindings:
            pattern = bindings[pattern[1:]]
        elif value is not None:
            return bindings | {pattern[1:]: value}
    if not fits(pattern, value):
        raise Mismatch(f"{path} is {json.dumps(value)}, not {json.dumps(pattern)}")
    return bindings


def fits(pattern: Any, value: Any) -> bool:
    if isinstance(pattern, str) and pattern in KINDS:
        return type(value) is KINDS[pattern]
    if isinstance(pattern, str) and pattern.startswith("~"):
        return isinstance(value, str) and re.search(pattern[1:], value) is not None
    return type(value) is type(pattern) and value == pattern


def match_object(pattern: dict[str, Any], value: dict[str, Any], bindings: Bindings, path: str) -> Bindings:
    for key, part in pattern.items():
        if key not in value:
            raise Mismatch(f"{path}.{key} is missing")
        bindings = match(part, value[key], bindings, f"{path}.{key}")
    return bindings


def match_list(pattern: list[Any], value: list[Any], bindings: Bindings, path: str) -> Bindings:
    if pattern[-1:] == ["..."]:
        for part in pattern[:-1]:
            if not any(fits(part, item) for item in value):
                raise Mismatch(f"{path} lacks {json.dumps(part)}")
        return bindings
    if len(value) != len(pattern):
        raise Mismatch(f"{path} has {len(value)} items, not {len(pattern)}")
    for index, part in enumerate(pattern):
        bindings = match(part, value[index], bindings, f"{path}[{index}]")
    return bindings

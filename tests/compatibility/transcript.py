"""Reads a transcript. Besides blank lines and # comments, it has these:

    == TITLE | FLAGS   A scene begins, on a new server. The flags may be left out.
    ada > TEXT         The WebSocket called ada, opened at its first line, sends this.
    ada < PATTERN      The next message to ada fits this: see patterns.py. Its closing is {"closed":CODE}.
    ada,bob < PATTERN  The same for each of them.
    ada x              It closes.
    http > {"get":PATH,"headers":{...}}
    http < {"status":...,"headers":{...},"body":...}
"""
import json
import re
import shlex
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Step:
    place: str
    peer: str
    verb: str
    text: str


@dataclass
class Scene:
    title: str
    flags: list[str]
    steps: list[Step] = field(default_factory=list)


def read_scenes(path: Path) -> list[Scene]:
    scenes: list[Scene] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        place = f"{path}:{number}"
        if line.startswith("== "):
            title, _, flags = line.removeprefix("== ").partition(" | ")
            scenes.append(Scene(title, shlex.split(flags)))
        elif scenes and (step := re.fullmatch(r"([\w,]+) ([<>x])(?: (.*))?", line)):
            scenes[-1].steps += [Step(place, peer, step[2], step[3] or "") for peer in step[1].split(",")]
        elif line and not line.startswith("#"):
            raise ValueError(f"{place}: this is neither a scene's title nor one of its steps")
    if not scenes:
        raise ValueError(f"{path} has no scene")
    return scenes


def expected_types(scenes: list[Scene]) -> set[str]:
    """The types of message that a client of this transcript's time knows."""
    patterns = [json.loads(step.text) for scene in scenes for step in scene.steps if step.verb == "<"]
    return {"ok", "error"} | {pattern["type"] for pattern in patterns if "type" in pattern}

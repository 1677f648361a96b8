"""Holds each language of client/texts/ against the source that uses it."""

import json
import re
import unittest
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[3]
CATALOGUES = sorted((ROOT / "client/texts").glob("*.json"))
LITERAL = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
# The message of an error, or of a quota, whose code alone does not tell the user what to wait for.
PASSING_REFUSAL = r'(?:ErrorCode::(?:rate_limited|unavailable),|\bQuota \w+\{[^";]*)\s*"(\w+ [^"]+)"'


class Use(NamedTuple):
    english: str
    arguments: str  # The source of the rest of the call.


def read_sources(*patterns: str) -> str:
    return "\n".join(path.read_text("utf-8") for pattern in patterns for path in ROOT.glob(pattern))


def rest_of_call(source: str, start: int) -> str:
    depth = 1
    for token in re.compile(rf"{LITERAL}|[()]").finditer(source, start):
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if depth == 0:
            return source[start : token.start()]
    return source[start:]


def find_uses(function: str, *patterns: str) -> Iterator[Use]:
    source = re.sub(r"(?m)^\s*(//|/?\*).*", "", read_sources(*patterns))
    source = re.sub(r'\bR"\((.*?)\)"', lambda raw: json.dumps(raw[1], ensure_ascii=False), source)
    for call in re.finditer(rf"\b{function}\(\s*((?:(?:{LITERAL})\s*)+)", source):
        joined = "".join(literal[1:-1] for literal in re.findall(LITERAL, call[1]))
        yield Use(re.sub(r"\\(.)", r"\1", joined), rest_of_call(source, call.end()))


def without_mnemonic(label: str) -> str:
    return label.replace("&", "").replace("…", "") if "&" in label else label


def blanks_in(text: str) -> list[str]:
    return sorted(re.findall(r"\{(\w+)\}", text))


def read_entries(catalogue: Path) -> list[tuple[str, str, str]]:
    """The section, the English and the translation of each line, duplicates included."""
    sections = json.loads(catalogue.read_text("utf-8"), object_pairs_hook=list)
    return [(section, english, translation) for section, texts in sections for english, translation in texts]


PAGE = list(find_uses("t", "client/web/**/*.js"))
DESKTOP = list(find_uses("t", "client/desktop/**/*.?pp"))
RECORDS = list(find_uses("phrase", "common/**/*.?pp", "client/**/*.?pp", "server/**/*.?pp"))
SERVER = re.sub(r'"\s+"', "", read_sources("server/**/*.?pp", "proto/**/*.?pp"))


def wanted_entries() -> set[tuple[str, str]]:
    clients = {use.english for use in PAGE} | {without_mnemonic(use.english) for use in DESKTOP}
    sections = {"clients": clients, "records": {use.english for use in RECORDS} - clients}
    return {(section, english) for section, texts in sections.items() for english in texts}


class Catalogues(unittest.TestCase):
    maxDiff = None

    def setUp(self) -> None:
        self.catalogues: dict[str, list[tuple[str, str, str]]] = {}
        for path in CATALOGUES:
            self.catalogues.setdefault(path.name.split(".")[0], []).extend(read_entries(path))
        self.assertIn("zh-CN", self.catalogues)

    def test_the_desktop_client_needs_no_text_that_is_for_the_page_alone(self) -> None:
        needed = {without_mnemonic(use.english) for use in DESKTOP + RECORDS}
        for_the_page = (".staff", ".tournaments", ".study", ".training")
        for path in [path for path in CATALOGUES if path.suffixes[0] in for_the_page]:
            misplaced = [text for section, text, _ in read_entries(path) if text in needed or section == "server"]
            self.assertEqual(misplaced, [], path.name)

    def test_each_text_is_in_the_section_of_its_users_and_none_is_left_over(self) -> None:
        wanted = wanted_entries()
        for name, entries in self.catalogues.items():
            present = {(section, english) for section, english, _ in entries if section != "server"}
            faults = [f'add to "{section}": {english}' for section, english in sorted(wanted - present)]
            faults += [f'remove from "{section}": {english}' for section, english in sorted(present - wanted)]
            self.assertFalse(faults, "\n".join([f"in {name},", *faults]))

    def test_no_text_is_there_twice(self) -> None:
        for name, entries in self.catalogues.items():
            counts = Counter(english for _, english, _ in entries)
            self.assertEqual([english for english, count in counts.items() if count > 1], [], name)

    def test_each_translation_has_the_blanks_of_its_english(self) -> None:
        for name, entries in self.catalogues.items():
            for _, english, translation in entries:
                self.assertTrue(translation, f"{name}: {english}")
                self.assertEqual(blanks_in(translation), blanks_in(english), f"{name}: {english}")
                self.assertNotRegex(re.sub(r"\{\w+\}", "", translation), "[{}]", f"{name}: {english}")

    def test_each_cause_of_a_passing_refusal_is_translated_and_none_is_left_over(self) -> None:
        causes = set(re.findall(PASSING_REFUSAL, SERVER))
        self.assertTrue(causes)
        for name, entries in self.catalogues.items():
            present = {english for section, english, _ in entries if section == "server"}
            faults = [f'add to "server": {cause}' for cause in sorted(causes - present)]
            faults += [f'remove from "server": {cause}' for cause in sorted(present) if f'"{cause}"' not in SERVER]
            self.assertFalse(faults, "\n".join([f"in {name},", *faults]))


class Sources(unittest.TestCase):
    def test_each_call_fills_its_blanks(self) -> None:
        for use in PAGE + DESKTOP + RECORDS:
            for blank in blanks_in(use.english):
                self.assertRegex(use.arguments, rf"\b{blank}\b", use.english)

    def test_the_desktop_client_asks_qt_for_no_text(self) -> None:
        self.assertEqual([use.english for use in find_uses("tr", "client/desktop/**/*.?pp")], [])

    def test_the_page_has_a_sentence_for_each_error_code(self) -> None:
        codes = set(re.findall(r'\{proto::ErrorCode::\w+, "(\w+)"\}', SERVER))
        self.assertIn("no_such_offer", codes)
        sentences = read_sources("client/web/words/trouble.js", "client/web/words/refusals.js")
        self.assertEqual(codes - set(re.findall(r"case '(\w+)':", sentences)), set())


if __name__ == "__main__":
    unittest.main()

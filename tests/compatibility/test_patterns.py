"""A transcript is worth only as much as its patterns refuse."""
import unittest
from typing import Any

from patterns import Mismatch, fill_in, match


class Patterns(unittest.TestCase):
    def assert_refused(self, pattern: Any, value: Any, complaint: str) -> None:
        with self.assertRaises(Mismatch) as caught:
            match(pattern, value, {})
        self.assertEqual(str(caught.exception), complaint)

    def test_extra_fields_are_allowed_at_any_depth(self) -> None:
        pattern = {"seats": [{"id": "$ada"}, None]}
        self.assertEqual(match(pattern, {"seats": [{"id": "p1", "rating": 1}, None], "may": []}, {}), {"ada": "p1"})

    def test_a_dropped_or_renamed_field_is_refused_even_if_it_was_null(self) -> None:
        self.assert_refused({"offer": None}, {}, "message.offer is missing")
        self.assert_refused({"seats": [{"name": "A"}]}, {"seats": [{"nick": "A"}]}, "message.seats[0].name is missing")

    def test_another_kind_is_refused(self) -> None:
        self.assert_refused(1, True, "message is true, not 1")
        self.assert_refused("<integer>", 1.0, 'message is 1.0, not "<integer>"')
        self.assert_refused("<text>", None, 'message is null, not "<text>"')
        self.assert_refused({}, [], "message is [], not {}")

    def test_text_must_hold_the_regex(self) -> None:
        self.assertEqual(match("~size", "the size is wrong", {}), {})
        self.assert_refused("~size", "wrong", 'message is "wrong", not "~size"')

    def test_a_list_may_grow_only_where_it_says_so(self) -> None:
        self.assertEqual(match(["caro", "..."], ["pente", "caro"], {}), {})
        self.assert_refused(["caro", "..."], ["pente"], 'message lacks "caro"')
        self.assert_refused(["h8"], ["h8", "i9"], "message has 2 items, not 1")

    def test_a_name_keeps_its_first_value(self) -> None:
        self.assert_refused(["$id", "$id"], [1, 2], "message[1] is 2, not 1")
        self.assert_refused("$id", None, 'message is null, not "$id"')

    def test_requests_get_the_bound_values(self) -> None:
        self.assertEqual(fill_in('["$turn","/g/$game.sgf"]', {"turn": 3, "game": "9f"}), '[3,"/g/9f.sgf"]')

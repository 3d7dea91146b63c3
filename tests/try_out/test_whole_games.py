"""Each bundled game from its setup panel to its result, by mouse, with a tab for each player."""

from collections import Counter
from itertools import groupby
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rules_ref.playout import begin
from tests.try_out.browsing import playing
from tts_builder.rule_tests.records.load import read_records
from tts_builder.rule_tests.records.replay import replay
from tts_builder.testing import Driver
from tts_builder.tts.geometry import Vec

RECORDS = sorted(Path(__file__).with_name("whole_games").glob("*.json"))


class MouseDriver(Driver):
    """The mod says which gesture spells an action; the browser's mouse makes it."""

    def __init__(self, host, players):
        super().__init__(host.table)
        self.host, self.players = host, {player.color: player for player in players}
        self.on_table = Driver(host.table)
        self.played = Counter()

    def ask(self, what, **fields):
        return self.host.call(lambda: self.on_table.ask(what, **fields))

    def settle(self):
        self.host.call(self.on_table.settle)

    def perform(self, gesture):
        player = self.players[gesture["colour"]]
        player.sync()
        if "drag" in gesture:
            player.drag(player.piece(gesture["guid"]), player.spot(Vec(gesture["x"], 1.2, gesture["z"])))
        else:
            player.click(
                player.button(gesture["button"]) if "mark" in gesture else player.widget(gesture["widget"])
            )
        player.sync()
        self.gestures.append(gesture)

    def play(self, seat, *actions):
        """The table makes some actions by itself, such as a forced pass."""
        done = Counter(self.record["actions"])[actions[0]] > self.played[actions[0]]
        count = 1 if done else super().play(seat, *actions)
        self.played.update(actions[:count])
        return count


def turns_of(rules, record):
    state = begin(rules, record.start)
    for action in record.actions:
        seat = rules.actor(state, action)
        state, _ = rules.apply(state, seat, action)
        yield seat, action


@pytest.mark.parametrize("file", RECORDS, ids=lambda file: file.stem)
def test_a_whole_game_by_mouse(browser, built, file):
    (expected,) = replay(read_records(str(file)))
    record, rules = expected.record, expected.rules
    assert expected.legal == []
    with playing(browser, built(record.game), (960, 540), polling=False) as (host, tab):
        first, second = tab(), tab()
        driver = MouseDriver(host, [first, second])
        driver.settle()
        first.sync()
        first.click(first.widget("Admin_seed"))
        first.page.keyboard.type(f"{record.start['seed']}\n")
        driver.perform({"colour": first.color, "widget": "Admin_start"})
        driver.settle()

        turns = list(turns_of(rules, record))
        while turns:
            seat, run = next(groupby(turns, key=lambda turn: turn[0]))
            del turns[: driver.play(seat, *(action for _, action in run))]
        assert driver.position == expected.position
        assert {"drag", "mark", "widget"} <= {key for gesture in driver.gestures for key in gesture}
        for player in (first, second):
            player.sync()
            expect(player.page.locator("#ui")).to_contain_text(" win")
            expect(player.page.locator("#errors")).to_be_empty()


def test_a_language_outlasts_a_change_of_chair_and_of_page(browser, built):
    with playing(browser, built("pathogen")) as (host, tab):
        player = tab()
        driver = MouseDriver(host, [player])
        driver.settle()
        for widget, alt in [("Admin_language", False), ("Admin_seat_1", False), ("Admin_seat_2", True)]:
            for _ in range(1 if widget != "Admin_seat_2" else 8):
                if driver.ask("form")["players"]["blue"] != "Red":
                    player.sync()
                    player.click(player.widget(widget), button="right" if alt else "left")
                    player.sync()
                    driver.settle()
        driver.perform({"colour": "Red", "widget": "Admin_start"})
        driver.settle()
        for _ in range(2):
            player.sync()
            expect(player.page.locator("#seat")).to_have_value("Blue")
            expect(player.page.locator("#ui")).to_contain_text("English")
            player.page.get_by_role("button", name="筆記本").click()
            expect(player.page.locator("#pages .chosen")).to_contain_text("規則")
            host.call(lambda: host.table.execute("broadcastToAll('old news')"))
            expect(player.page.locator("#toasts")).to_contain_text("old news")
            player.page.reload()
            expect(player.page.locator("#chat")).to_contain_text("old news")
            assert player.page.inner_text("#toasts") == ""
        player.page.select_option("#language", "en")
        player.sync()
        driver.settle()
        expect(player.page.locator("#ui")).to_contain_text("中文")

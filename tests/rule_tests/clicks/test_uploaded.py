import json
import re

import pytest

from tests.publish.support import upload_all
from tests.rule_tests.clicks.cases import GAMES, whole_game
from tts_builder.project.games import find_game
from tts_builder.rule_tests.clicks.built_mod import BuiltMod
from tts_builder.rule_tests.clicks.piece_check import PieceCheck
from tts_builder.rule_tests.clicks.table_game import TableGame
from tts_builder.tts.addresses import asset_uses, local_path

LOCAL = re.compile(r"file:|\.(?:png|jpg|obj)\b")


@pytest.mark.parametrize("game_id", GAMES)
def test_after_upload_all_a_whole_game_uses_no_local_address(built, tmp_path, game_id):
    original = built(game_id).read_text(encoding="utf-8")
    assert LOCAL.search(original)
    save = json.loads(upload_all(built(game_id), tmp_path / "uploaded.json").read_bytes())
    files = {
        new.address: local_path(old.address)
        for old, new in zip(asset_uses(json.loads(original)), asset_uses(save), strict=True)
    }
    mod, case = BuiltMod(find_game(game_id), save), whole_game(game_id)
    playing = TableGame(mod, case, find_file=files.get)
    table, seen = playing.driver.table, {}
    built_guids = {each["GUID"] for each in save["ObjectStates"]}

    for action in case["actions"]:
        playing.act(action)
        seen |= {piece.guid: piece.data for piece in table.objects if piece.guid not in seen}

    assert playing.position() == case["expect"]["position"]
    assert not PieceCheck(mod, table).mismatch(mod.tabletop, case["expect"]["position"])
    assert len(seen.keys() - built_guids) > 30
    everything = table.save()
    everything["ObjectStates"] += seen.values()
    everything["XmlUI"] += table.execute("return UI.getXml()")
    assert not LOCAL.findall(json.dumps(everything))
    assert {use.address for use in asset_uses(everything)} <= files.keys()

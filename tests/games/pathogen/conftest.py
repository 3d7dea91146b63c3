import json

import pytest

from tests.games.pathogen.playing import Game
from tts_builder.script.literal import quote
from tts_builder.testing import saved_state


@pytest.fixture(scope="session")
def save(built):
    return json.loads(built("pathogen").read_text(encoding="utf-8"))


@pytest.fixture(scope="session")
def begin(save):
    return lambda manual=True, **start: Game.open(save, saved_state("pathogen", start, manual=manual))


@pytest.fixture(scope="session")
def presenter(save):
    """presenter(member, position, *arguments) calls the presenter on the view of the side to move."""
    head = "function present.new(_, rules)\n"
    spy = """function present.new(_, rules)
      local made, json = present.unspied(nil, rules), require("core.json")
      function askPresenter(text)
        local asked = json.decode(text)
        local view = asked.position and rules.view(rules.load(asked.position))
        return json.encode(made[asked.member](view, view and view.turn, table.unpack(asked.arguments)))
      end
      return made
    end
    function present.unspied(_, rules)
    """
    assert save["LuaScript"].count(head) == 1
    table = Game.open(save | {"LuaScript": save["LuaScript"].replace(head, spy)}).table

    def call(member, position=None, *arguments):
        asked = json.dumps({"member": member, "position": position, "arguments": arguments})
        return json.loads(table.execute(f"return askPresenter({quote(asked)})"))

    return call

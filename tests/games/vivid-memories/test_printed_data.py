"""The engines also agree on component data unlike the stand-in, entered as an owner of the box might."""

from tests.rule_tests.verify.copies import copy_game
from tts_builder.project.games import find_game
from tts_builder.rule_tests.verify.run import verify

# Blue has a slot on all twelve rim hexes of board 1, and on every other one of board 2.
BOARDS = """board,slot_colours
2,GBYRB GRYBR YBGRB YRGBP
1,bbgbbgbgbbgbgbbgrbbg
3,brgprygbygrbpyrbpgyp
4,gbpybrpgrpbgyrbgypry
"""


def test_the_engines_agree_on_other_boards_and_tiles(project):
    copy_game(project, "vivid-memories")
    folder = project.root / "games" / "vivid-memories"
    (folder / "boards.csv").write_text(BOARDS, encoding="utf-8")
    for name in ("tiles.csv", "slots.csv"):
        header, *rows = (folder / name).read_text(encoding="utf-8").splitlines()
        typed = [row.replace(",gp", ",gg").replace(",pry", ",y r y").upper() for row in reversed(rows)]
        (folder / name).write_text("\n".join([header, *typed]), encoding="utf-8")

    tally = verify(find_game("vivid-memories", project.root), games=8, processes=1).tally

    assert tally.counterexample is None
    assert tally.reached["thread-with-three-ends"]

"""Every painter and mesh that the definition names."""

from .aid import player_aid
from .aspirations import (
    aspiration,
    aspiration_back,
    aspiration_blue,
    aspiration_green,
    aspiration_purple,
    aspiration_red,
    aspiration_yellow,
)
from .boards import board
from .legend import legend
from .middle import score_board, stores, washing_line
from .pieces import (
    album,
    album_cover,
    button,
    button_paint,
    dish,
    doll,
    doll_paint,
    duck,
    fragment,
    fragment_paint,
    gift,
    gift_wrap,
    pouch,
    pouch_cloth,
    spinning_top,
    toy_paint,
)
from .quilt import quilt, thumbnail
from .shelves import shelf
from .tiles import moment_action, moment_scoring

__all__ = [
    "album",
    "album_cover",
    "aspiration",
    "aspiration_back",
    "aspiration_blue",
    "aspiration_green",
    "aspiration_purple",
    "aspiration_red",
    "aspiration_yellow",
    "board",
    "button",
    "button_paint",
    "dish",
    "doll",
    "doll_paint",
    "duck",
    "fragment",
    "fragment_paint",
    "gift",
    "gift_wrap",
    "legend",
    "moment_action",
    "moment_scoring",
    "player_aid",
    "pouch",
    "pouch_cloth",
    "quilt",
    "score_board",
    "shelf",
    "spinning_top",
    "stores",
    "thumbnail",
    "toy_paint",
    "washing_line",
]

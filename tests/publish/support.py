import hashlib
import json

from tts_builder.tts.addresses import asset_uses, local_path

GAME = """
languages = ["en", "zh-tw"]
description = { en = "A test.", zh-tw = "測試。" }
tags = ["Board Games"]
[components]
board = { kind = "board", size = [20, 20], front.background = "red" }
bag = { kind = "bag" }
wedge = { kind = "model", mesh = "wedge.obj", inside = "bag" }
"""


def addresses_in(path):
    return {use.address for use in asset_uses(json.loads(path.read_bytes()))}


def upload_all(save_path, to, skip=".none"):
    """What Upload All is reported to do: it rewrites address fields, and never Lua or XML text."""
    save = json.loads(save_path.read_bytes())
    for use in asset_uses(save):
        if not use.address.endswith(skip):
            mark = hashlib.sha1(local_path(use.address).read_bytes()).hexdigest().upper()
            use.holder[use.key] = f"https://steamusercontent-a.akamaihd.net/ugc/{int(mark[:9], 16)}/{mark}/"
    to.write_text(json.dumps(save), encoding="utf-8")
    return to

"""Saves to unpack, and a folder to edit them in."""

import json
import struct

from tts_builder.edit.pack import pack
from tts_builder.edit.unpack import unpack

LOADER = '-- Bundled by luabundle {"version":"1.6.0"}\nlocal __bundle_require, __bundle_loaded = load()\n'


def bundled(root, **modules):
    parameters = "require, _LOADED, __bundle_register, __bundle_modules"
    registered = (
        f'__bundle_register("{name}", function({parameters})\n{text}\nend)\n'
        for name, text in {"__root": root, **modules}.items()
    )
    return LOADER + "".join(registered) + 'return __bundle_require("__root")'


def pasted(name, text):
    return f"----#include {name}\n{text}\n----#include {name}"


def pasted_xml(name, text, margin=""):
    return f"{margin}<!-- include {name} -->\n{text}\n{margin}<!-- include {name} -->"


def thing(nickname, guid="abc123", **keys):
    return {"GUID": guid, "Name": "Bag", "Nickname": nickname, **keys}


def exactly(data):
    """JSON, such that key order, types and the spelling of numbers all count."""

    def number(spelling):
        return ("number", spelling)

    return json.loads(
        data,
        object_pairs_hook=lambda pairs: ("object", pairs),
        parse_int=number,
        parse_float=number,
        parse_constant=number,
    )


def to_bson(document):
    body = b""
    for key, value in document.items() if isinstance(document, dict) else enumerate(document):
        match value:
            case None:
                kind, data = 10, b""
            case bool():
                kind, data = 8, bytes([value])
            case int():
                kind, data = (
                    (16, struct.pack("<i", value)) if abs(value) < 2**31 else (18, struct.pack("<q", value))
                )
            case float():
                kind, data = 1, struct.pack("<d", value)
            case str():
                kind, data = 2, struct.pack("<i", len(value.encode()) + 1) + value.encode() + b"\0"
            case _:
                kind, data = 3 if isinstance(value, dict) else 4, to_bson(value)
        body += bytes([kind]) + str(key).encode() + b"\0" + data
    return struct.pack("<i", len(body) + 5) + body + b"\0"


class Mod:
    def __init__(self, place):
        self.save, self.folder, self.out = place / "save.json", place / "mod", place / "out.json"

    def unpack(self, *objects, force=False, **keys):
        return self.unpack_bytes(json.dumps({**keys, "ObjectStates": objects}).encode(), force)

    def unpack_bytes(self, data, force=False):
        self.save.write_bytes(data)
        return unpack(self.save, self.folder, force)

    def pack(self):
        self.notes = pack(self.folder, self.out).notes
        return json.loads(self.out.read_bytes())

    def assert_returns_equal(self):
        self.pack()
        assert exactly(self.out.read_bytes()) == exactly(self.save.read_bytes())
        assert self.notes == []

    def files(self):
        found = (path for path in self.folder.rglob("*") if path.is_file())
        return {path.relative_to(self.folder).as_posix(): path.read_bytes() for path in found}

    def read(self, name):
        return (self.folder / name).read_bytes().decode()

    def write(self, name, content):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(
            (content if isinstance(content, str) else json.dumps(content)).encode()
        )

    def edit(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def rename(self, old, new):
        (self.folder / old).rename(self.folder / new)

    def resave_as_on_windows(self):
        for name, data in self.files().items():
            (self.folder / name).write_bytes(b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"))

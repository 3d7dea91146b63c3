"""Small saves for the tests of the headless table."""

from tts_builder.testing import Table


def thing(guid, name="BlockSquare", at=(0, 1.46, 0), turn=(0, 0, 0), scale=(1, 1, 1), **keys):
    parts = {"pos": at, "rot": turn, "scale": scale}
    place = {part + axis: value[i] for part, value in parts.items() for i, axis in enumerate("XYZ")}
    return {"GUID": guid, "Name": name, "Transform": place, **keys}


def card(guid, cell=0, at=(0, 1, 0), **keys):
    sheet = {"FaceURL": "face.png", "BackURL": "back.png", "NumWidth": 3, "NumHeight": 2}
    return thing(guid, "Card", at, CardID=100 + cell, CustomDeck={"1": sheet}, Nickname=guid, **keys)


def deck(guid, cards="a b c", at=(0, 1, 0), turn=(0, 180, 180), **keys):
    inside = [card(name, cell) for cell, name in enumerate(cards.split())]
    ids = [each["CardID"] for each in inside]
    return thing(guid, "Deck", at, turn, ContainedObjects=inside, DeckIDs=ids, **keys)


def save(lua="", *objects, xml="", **keys):
    return {"LuaScript": lua, "XmlUI": xml, "ObjectStates": list(objects), **keys}


def open_table(lua="", *objects, xml="", seats=("White", "Red"), settings=None, **arguments):
    """In Global, `O(guid)` finds an object."""
    return Table(
        save("O = getObjectFromGUID " + lua, *objects, xml=xml, **settings or {}), seats, **arguments
    )


def error_of(lua, *objects):
    table = open_table("", *objects, strict=False)
    table.execute(lua)
    table.settle()
    (error,) = table.errors
    return error.message


def texts(seat):
    return [node.text for node in seat.ui() if node.text]

"""Small saves whose images are made of plain colours, so that a test can say what shows where."""

import json

from PIL import Image

from tts_builder.drawing import meshes
from tts_builder.try_out.open_save import open_table
from tts_builder.try_out.picture import Framing, draw_table
from tts_builder.try_out.scene.build_scene import ViewSettings
from tts_builder.tts.addresses import file_url, local_path

COLORS = {
    "red": (220, 0, 0),
    "green": (0, 200, 0),
    "blue": (0, 0, 220),
    "yellow": (230, 230, 0),
    "purple": (160, 0, 200),
    "white": (255, 255, 255),
}
QUARTERS = [["red", "green"], ["blue", "yellow"]]


def thing(name, guid, x=0, z=0, y=0.96, turn=180, flip=0, scale=(1, 1, 1), **more):
    place = {"posX": x, "posY": y, "posZ": z, "rotX": 0, "rotY": turn, "rotZ": flip}
    size = dict(zip(("scaleX", "scaleY", "scaleZ"), scale, strict=True))
    return {"Name": name, "GUID": guid, "Transform": place | size} | more


def hand(color, z, turn):
    return thing("HandTrigger", color.lower(), 0, z, 3, turn, scale=(12, 6, 4), FogColor=color, Locked=True)


class Mod:
    def __init__(self, folder):
        self.folder, self.path = folder, folder / "mod.json"

    def image(self, rows, cell=(70, 70)):
        """The address of an image that is a grid of colours."""
        image = Image.new("RGB", (len(rows[0]), len(rows)))
        image.putdata([COLORS[name] for row in rows for name in row])
        path = self.folder / f"{'-'.join(name for row in rows for name in row)}-{cell[0]}x{cell[1]}.png"
        image.resize((image.width * cell[0], image.height * cell[1]), Image.Resampling.NEAREST).save(path)
        return file_url(path)

    def mesh(self, mesh: meshes.Mesh):
        path = self.folder / "mesh.obj"
        path.write_bytes(mesh.obj())
        return file_url(path)

    def tile(self, guid, address, shape=0, back="", **more):
        image = {"ImageURL": address, "ImageSecondaryURL": back}
        image["CustomTile"] = {"Type": shape, "Thickness": 0.1, "Stretch": True}
        return thing("Custom_Tile", guid, CustomImage=image, **{"Locked": True} | more)

    def card(self, guid, cell, **more):
        """Its face is one of QUARTERS, and its back is purple."""
        sheet = {"FaceURL": self.image(QUARTERS, (70, 100)), "BackURL": self.image([["purple"]], (70, 100))}
        sheet |= {"NumWidth": 2, "NumHeight": 2, "BackIsHidden": True}
        return thing("Card", guid, CardID=100 + cell, CustomDeck={"1": sheet}, **{"y": 1.0} | more)

    def deck(self, guid, cells, **more):
        cards = [self.card(f"card{cell}", cell, Nickname=f"Card {cell}") for cell in cells]
        ids = {"DeckIDs": [card["CardID"] for card in cards], "CustomDeck": cards[0]["CustomDeck"]}
        return thing("Deck", guid, y=1.0, flip=180, ContainedObjects=cards, **ids, **more)

    def write(self, *objects, **more):
        seats = [hand("White", -12, 0), hand("Green", 12, 180)]
        save = {"SaveName": "Test", "Table": "Table_RPG", "Hands": {}, "ObjectStates": [*seats, *objects]}
        self.path.write_text(json.dumps(save | more), encoding="utf-8")
        return self.path

    def shot(self, seat="White", reach=5, **lens):
        table = open_table(self.path, None, local_path)
        assert table.errors == []
        framing = Framing(200, 200, (-reach, -reach, reach, reach))
        return Shot(draw_table(table, seat, ViewSettings(**{"screen": None} | lens), framing), reach)


class Shot:
    def __init__(self, image, reach):
        self.image, self.reach = image, reach

    def pixel(self, right, up):
        """At so many units from the picture's centre."""
        scale = self.image.width / 2 / self.reach
        return self.image.getpixel((int((self.reach + right) * scale), int((self.reach - up) * scale)))

    def at(self, right, up):
        """The colour's name, or None."""
        seen = self.pixel(right, up)
        near = (
            name
            for name, rgb in COLORS.items()
            if max(abs(a - b) for a, b in zip(rgb, seen, strict=True)) < 60
        )
        return next(near, None)

    def quarters(self, across=1, along=1):
        return [[self.at(x, y) for x in (-across, across)] for y in (along, -along)]

"""The objects that TTS can spawn, and their `type`."""

_NAMES_BY_TYPE = {
    "Block": "BlockRectangle BlockSquare BlockTriangle",
    "Board": """
        backgammon_board CardBot_Board Checker_Board Chess_Board Chinese_Checkers_Board Go_Board
        Pachisi_board reversi_board Custom_Board
        """,
    "Card": "Card CardCustom",
    "Deck": "Deck Deck_CardBot_Head Deck_CardBot_Main DeckCustom",
    "Checker": "Checker_black Checker_red Checker_white Chinese_Checkers_Piece CheckerStack",
    "Chess": "Chess_Bishop Chess_King Chess_Knight Chess_Pawn Chess_Queen Chess_Rook",
    "Chip": "Chip_10 Chip_50 Chip_100 Chip_500 Chip_1000 ChipStack",
    "Dice": "Die_4 Die_6 Die_6_Rounded Die_8 Die_10 Die_12 Die_20 Die_Piecepack Custom_Dice",
    "Domino": "Domino Mahjong_Coin Mahjong_Stick Mahjong_Tile",
    "Figurine": """
        Figurine_Card_Bot Figurine_Kimi_Kat Figurine_Knil Figurine_Mara Figurine_Sir_Loin Figurine_Zeke
        Figurine_Zomblor PlayerPawn Figurine_Custom
        """,
    "GoPiece": "go_game_piece_black go_game_piece_white go_game_bowl_black go_game_bowl_white",
    "Piecepack": "PiecePack_Arms PiecePack_Crowns PiecePack_Moons PiecePack_Suns",
    "rpgFigurine": """
        rpg_BARGHEST rpg_BASILISK rpg_BEAR rpg_BLACK_DRAGON rpg_CENTAUR rpg_CERBERUS rpg_CHIMERA rpg_CRASC
        rpg_CYCLOP rpg_DARKNESS_WARLORD rpg_DRAGONIDE rpg_EVIL_WATCHER rpg_GHOUL rpg_GIANT_VIPER rpg_GOBLIN
        rpg_GOLEM rpg_GRIFFON rpg_HYDRA rpg_KNIGHT rpg_KOBOLD rpg_LIZARD_WARRIOR rpg_MAGE rpg_MANTICORA
        rpg_MUMMY rpg_OGRE rpg_ORC rpg_RANGER rpg_RAT rpg_SKELETON_KNIGHT rpg_TEMPLATE rpg_THIEF
        rpg_TREE_ENT rpg_TROLL rpg_VAMPIRE rpg_WARRIOR rpg_WEREWOLF rpg_WOLF rpg_WYVERN
        """,
    "Tileset": """
        Tileset_Barrel Tileset_Chair Tileset_Chest Tileset_Corner Tileset_Floor Tileset_Rock Tileset_Table
        Tileset_Tree Tileset_Wall
        """,
    "Backgammon Piece": "backgammon_piece_brown backgammon_piece_white",
    "Bag": "Bag Custom_Model_Bag Custom_Assetbundle_Bag",
    "Generic": "Bowl reversi_chip Custom_Model Custom_Model_Stack Custom_Assetbundle",
    "Calculator": "Calculator",
    "Counter": "Counter",
    "Clock": "Digital_Clock",
    "Infinite": "Infinite_Bag Custom_Model_Infinite_Bag Custom_Assetbundle_Infinite_Bag",
    "Notecard": "Notecard",
    "Coin": "Quarter",
    "Tablet": "Tablet",
    "Fog": "FogOfWar",
    "FogOfWar": "FogOfWarTrigger",
    "Hand": "HandTrigger",
    "Layout": "LayoutZone",
    "Randomize": "RandomizeTrigger",
    "Scripting": "ScriptingTrigger",
    "3D Text": "3DText",
    "Tile": "Custom_Tile Custom_Tile_Stack Custom_Token Custom_Token_Stack Custom_PDF",
}
TYPES = {name: kind for kind, names in _NAMES_BY_TYPE.items() for name in names.split()}
TYPES["Metal Ball"] = "Figurine"

# The other names that spawnObject takes. Where there are several, the place in the list is the material.
_OTHER_NAMES = {
    "Die_Piecepack": "Arms Dice, Crowns Dice, Moons Dice, Suns Dice",
    "Chess_Bishop": "Bishop Chrome, Bishop Cast Iron, Bishop Light Wood, Bishop Dark Wood",
    "Chinese_Checkers_Piece": "White Ball, Red Ball, Yellow Ball, Green Ball, Blue Ball, "
    "Pink Ball, Black Ball",
    "PlayerPawn": "White Pawn, Red Pawn, Orange Pawn, Yellow Pawn, Green Pawn, Blue Pawn, Purple Pawn, "
    "Pink Pawn, Black Pawn",
    "Die_10": "D10, D10 Chrome",
    "Die_12": "D12, D12 Chrome",
    "Die_20": "D20, D20 Chrome",
    "Die_4": "D4, D4 Chrome",
    "Die_6": "D6, D6 Chrome",
    "Die_6_Rounded": "D6 Black, D6 Red, D6 Green, D6 Blue",
    "Die_8": "D8, D8 Chrome",
    "Chess_King": "King Chrome, King Cast Iron, King Light Wood, King Dark Wood",
    "Chess_Knight": "Knight Chrome, Knight Cast Iron, Knight Light Wood, Knight Dark Wood",
    "Chess_Pawn": "Pawn Chrome, Pawn Cast Iron, Pawn Light Wood, Pawn Dark Wood",
    "Chess_Queen": "Queen Chrome, Queen Cast Iron, Queen Light Wood, Queen Dark Wood",
    "Chess_Rook": "Rook Chrome, Rook Cast Iron, Rook Light Wood, Rook Dark Wood",
    "backgammon_board": "Backgammon Board",
    "Tileset_Barrel": "Barrel",
    "rpg_BEAR": "Bear",
    "Checker_black": "Black Checker",
    "Chip_10": "Blue 10",
    "BlockRectangle": "Blue Rectangle",
    "backgammon_piece_brown": "Brown Backgammon",
    "Figurine_Card_Bot": "CardBot",
    "Deck_CardBot_Head": "CardBots Head Deck",
    "Deck_CardBot_Main": "CardBots Main Deck",
    "Tileset_Chair": "Chair",
    "Checker_Board": "Checkers Board",
    "Chess_Board": "Chess Board",
    "Tileset_Chest": "Chest",
    "rpg_CHIMERA": "Chimera",
    "Chinese_Checkers_Board": "Chinese Checkers Board",
    "Tileset_Corner": "Corner",
    "Custom_Board": "Custom Board",
    "DeckCustom": "Custom Deck",
    "Figurine_Custom": "Custom Figurine",
    "Custom_Model": "Custom Model",
    "rpg_CYCLOP": "Cyclops",
    "Digital_Clock": "Digital Clock",
    "rpg_DRAGONIDE": "Dragonide",
    "rpg_EVIL_WATCHER": "Evil Watcher",
    "Tileset_Floor": "Floor",
    "rpg_GHOUL": "Ghoul",
    "rpg_RAT": "Giant Rat",
    "rpg_GIANT_VIPER": "Giant Viper",
    "Go_Board": "Go Board",
    "go_game_bowl_black": "GO Bowl Black",
    "go_game_bowl_white": "GO Bowl White",
    "go_game_piece_black": "GO Piece Black",
    "go_game_piece_white": "GO Piece White",
    "rpg_GOBLIN": "Goblin",
    "Chip_1000": "Gold 1000",
    "rpg_GOLEM": "Golem",
    "Chip_50": "Green 50",
    "BlockTriangle": "Green Triangle",
    "rpg_GRIFFON": "Griffon",
    "rpg_HYDRA": "Hydra",
    "Card": "Joker, Random Card",
    "Figurine_Kimi_Kat": "Kimi Kat",
    "Figurine_Knil": "Knight of Knil",
    "rpg_KOBOLD": "Kobold",
    "rpg_LIZARD_WARRIOR": "Lizard Warrior",
    "Bag": "Loot Bag",
    "rpg_MANTICORA": "Manticora",
    "Figurine_Mara": "Mara",
    "rpg_MUMMY": "Mummy",
    "rpg_OGRE": "Ogre",
    "rpg_ORC": "Orc",
    "Pachisi_board": "Pachisi Board",
    "Domino": "Random Domino",
    "Mahjong_Tile": "Random Mahjong",
    "Chip_100": "Red 100",
    "Checker_red": "Red Checker",
    "BlockSquare": "Red Square",
    "reversi_board": "Reversi Board",
    "reversi_chip": "Reversi Chip",
    "Tileset_Rock": "Rock",
    "Chip_500": "Silver 500",
    "Figurine_Sir_Loin": "Sir Loin",
    "rpg_SKELETON_KNIGHT": "Skeleton Knight",
    "Deck": "Standard Deck",
    "Tileset_Table": "Table",
    "Tileset_Tree": "Tree",
    "rpg_TREE_ENT": "Tree Ent",
    "rpg_TROLL": "Troll",
    "rpg_VAMPIRE": "Vampire",
    "Tileset_Wall": "Wall",
    "rpg_WEREWOLF": "Werewolf",
    "backgammon_piece_white": "White Backgammon",
    "Checker_white": "White Checker",
    "rpg_WOLF": "Wolf",
    "rpg_WYVERN": "Wyvern",
    "Figurine_Zeke": "Zeke Kodoku",
    "Figurine_Zomblor": "Zomblor",
}
SPAWNABLE = {name.lower(): (name, 0) for name in TYPES} | {
    other.lower(): (name, material)
    for name, others in _OTHER_NAMES.items()
    for material, other in enumerate(others.split(", "))
}

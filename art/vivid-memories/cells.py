"""The cells of the CSV tables, read as the rules read them: in any letter case, with any spaces."""


def letters(cell: object) -> str:
    return "".join(str(cell).lower().split())

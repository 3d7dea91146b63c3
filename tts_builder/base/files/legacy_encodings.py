"""Telling Big5 from Windows-1252.

Many byte strings are valid in both, and statistical detectors guess wrongly on the few words of a card
list. So each reading must look like real text of its kind, and the caller refuses a tie.
"""

import re

_ACCENTED = "À-ÖØ-öø-ÿŒœŠšŽžŸ"
_SIGNS = "°±×÷£¥¢§©®·½¼¾¹²³µºª´"
_TYPOGRAPHY = f"\u00a0€‚„…†‰‹›‘’“”•–—™«»¡¿{_SIGNS}"
_NOT_WESTERN = re.compile(
    rf"[^\x00-\x7f{_ACCENTED}{_TYPOGRAPHY}]"
    rf"|[{_ACCENTED}]{{4}}"
    rf"|[{_SIGNS}][{_ACCENTED}{_SIGNS}@\[-`{{-~]|[£¥¢§][A-Za-z]"
    rf"|(?<![A-Za-z{_ACCENTED}])[{_ACCENTED}]{{2,}}(?![A-Za-z{_ACCENTED}])"
    rf"|[ÂÃ][{_TYPOGRAPHY}]|â€"  # UTF-8 with a damaged byte elsewhere
)
_BIG5_CHARACTER = re.compile(rb"[\x81-\xfe].", re.DOTALL)
_LAST_COMMON_LEAD = 0xC6


def likely_readings(data: bytes) -> dict[str, str]:
    """The readings that look like real text, by the name of their encoding."""
    chinese, western = _decoded(data, "cp950"), _decoded(data, "cp1252")
    readings = {}
    if western and not _NOT_WESTERN.search(western):
        readings["Windows-1252"] = western
    if chinese:
        characters = list(_BIG5_CHARACTER.finditer(data))
        accents = sum(map(_could_be_part_of_a_latin_word, characters))
        if _is_everyday_chinese(characters) and not (readings and accents * 2 > len(characters)):
            readings["Big5"] = chinese
    return readings


def _decoded(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None


def _is_everyday_chinese(characters: list[re.Match[bytes]]) -> bool:
    rare = sum(not 0xA1 <= each[0][0] <= _LAST_COMMON_LEAD for each in characters)
    # Two in five Big5 characters end in an ASCII byte. Common GBK and Korean ones never do.
    other_script = len({each[0] for each in characters}) >= 14 and all(
        each[0][1] > 0x7F for each in characters
    )
    return rare * 5 <= len(characters) and not other_script


def _could_be_part_of_a_latin_word(character: re.Match[bytes]) -> bool:
    before = character.string[max(character.start() - 1, 0) : character.start()]
    after = character.string[character.end() : character.end() + 1]
    return character[0][1:].isalpha() and (before.isalnum() or after.isalpha())

"""Converting text to lower case, including non-ASCII letters, which MicroPython's `lower` skips."""

# Each run of capitals is (first code point, last code point, step, distance to the small letter).
_CAPITALS = (
    # Latin
    (0xC0, 0xD6, 1, 32),
    (0xD8, 0xDE, 1, 32),
    (0x100, 0x12E, 2, 1),
    (0x132, 0x136, 2, 1),
    (0x139, 0x147, 2, 1),
    (0x14A, 0x176, 2, 1),
    (0x178, 0x178, 1, -121),
    (0x179, 0x17D, 2, 1),
    (0x1A0, 0x1A0, 1, 1),
    (0x1AF, 0x1AF, 1, 1),
    (0x218, 0x21A, 2, 1),
    (0x1E00, 0x1E94, 2, 1),
    (0x1EA0, 0x1EFE, 2, 1),
    # Greek, where the final sigma becomes the ordinary small sigma
    (0x386, 0x386, 1, 38),
    (0x388, 0x38A, 1, 37),
    (0x38C, 0x38C, 1, 64),
    (0x38E, 0x38F, 1, 63),
    (0x391, 0x3A9, 1, 32),
    (0x3C2, 0x3C2, 1, 1),
    # Cyrillic
    (0x400, 0x40F, 1, 80),
    (0x410, 0x42F, 1, 32),
    (0x48A, 0x4BE, 2, 1),
    # Armenian
    (0x531, 0x556, 1, 48),
)


def _lower_letter(letter: str) -> str:
    code = ord(letter)
    for first, last, step, distance in _CAPITALS:
        if first <= code <= last and (code - first) % step == 0:
            return chr(code + distance)
    return letter


def lower(text: str) -> str:
    """Return text in lower case, with the same result on every interpreter."""
    text = text.encode().lower().decode()  # lowers only A to Z
    return "".join([letter if letter <= "~" else _lower_letter(letter) for letter in text])

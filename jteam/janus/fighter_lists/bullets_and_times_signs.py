"""Tidies a typed list of opponents before it is parsed: its bullets, and any "x" for "times"."""

from jteam.line_tokenizer import Token, word_set

_END_IN_X = word_set("alex apex felix jinx lynx matrix onyx phoenix sphinx vortex")


def without_bullets(line_tokens: list[Token]) -> list[Token]:
    """Drop the "-", "*" or "1." that starts each line of a list."""
    texts = ["\n"] + [token.text for token in line_tokens] + [""]
    marks = []
    for place, token in enumerate(line_tokens[:-1]):
        if texts[place] == "\n":
            if token.text in ("-", "*") and not line_tokens[place + 1].joined:
                marks.append(place)
            elif token.kind == "number" and texts[place + 2] in (".", ")"):
                marks += [place, place + 1]
    return [token for place, token in enumerate(line_tokens) if place not in marks]


def with_times_signs(line_tokens: list[Token]) -> list[Token]:
    """Turn each "x" or "*" that means "times" into the mark "×", even in "3xRat" and "Ratx3"."""
    edge = Token("end", "", 0, False)
    marked = []
    for before, token, after in zip([edge] + line_tokens, line_tokens, line_tokens[1:] + [edge]):
        text = token.text
        start = token.start
        after_number = before.kind == "number"
        before_number = after.kind == "number"
        is_beside_number = after_number or before_number or after.whole_number() is not None
        starts_a_name = after.text == "-" and after.joined and not token.joined  # "2 X-wings"
        is_a_size = after_number and before_number and token.joined and not before.joined  # "4x4"
        if text == "x" and (starts_a_name or is_a_size):
            marked.append(token)
        elif text in ("x", "*") and is_beside_number:
            marked.append(Token("mark", "×", start, token.joined))
        elif after_number and token.joined and text[0] == "x" and not text.startswith("xeno"):
            marked += [Token("mark", "×", start, True), Token("word", text[1:], start + 1, True)]
        elif before_number and after.joined and _has_times_at_its_end(text):
            marked.append(Token("word", text[:-1], start, token.joined))
            marked.append(Token("mark", "×", token.end - 1, True))
        else:
            marked.append(token)
    return marked


def _has_times_at_its_end(word: str) -> bool:
    """Whether a word's final "x" means "times": true for "ratx", but false for "sphinx"."""
    return word[-1] == "x" and len(word) > len("rex") and word not in _END_IN_X

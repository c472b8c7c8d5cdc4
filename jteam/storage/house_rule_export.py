"""Exporting a game's house rules and rule settings as JSON, or as Markdown for a forked site."""

from jteam.json_text import dump
from jteam.play import house_rule_kinds, house_rule_lookup, switches
from jteam.play.data_types_for_both_games import Game
from jteam.play.records import Campaign
from jteam.rulings import DEFAULTS, RULINGS, SWITCHES
from jteam.storage import campaign_json_reader

# The site's Markdown has no backslash escape for some marks, so they become entities.
# The ampersand goes first.
_ESCAPES = (
    [("&", "&amp;"), ("\\", "\\\\"), ("#", "\\#"), ("<", "&lt;"), (">", "&gt;")]
    + [(mark, "\\" + mark) for mark in "`*_[]{}"]
    + [(mark, f"&#{ord(mark)};") for mark in "|~$@^"]
    + [("://", "&#58;//"), ("//", "/&#47;"), ("www.", "www&#46;"), ("\r", " "), ("\n", " ")]
)


def changed_switches(campaign: Campaign, game: Game) -> list[str]:
    """Return the names of a game's rule settings, such as "rounding", that are not the default."""
    rulings = switches.of(campaign)
    return [
        name
        for name in sorted(SWITCHES)
        if RULINGS[name].game == game and rulings[name] != DEFAULTS[name]
    ]


def as_json(campaign: Campaign, game: Game) -> str:
    """Return a game's house rules and rule settings as JSON that another device can import."""
    rules = {key: rule for key, rule in house_rule_lookup.in_play(campaign) if rule["game"] == game}
    rulings = {name: campaign["rulings"][name] for name in changed_switches(campaign, game)}
    parts = {"rules_of": game, "left_out": ["campaign"], "house": rules, "rulings": rulings}
    return dump(campaign_json_reader.HEADER | parts, depth=2)


def _escaped(text: str) -> str:
    """Escape a line of text, so that the site's Markdown shows it exactly as it was typed."""
    for mark, escaped in _ESCAPES:
        text = text.replace(mark, escaped)
    text = text.strip(" \t")
    rest = text.lstrip("0123456789")
    number = text[: len(text) - len(rest)]
    mark = rest[:1]
    starts_with_list_mark = number == "" and mark in ("-", "+", "=", ":")
    starts_numbered_list = number != "" and mark in (".", ")")
    if starts_with_list_mark or starts_numbered_list:
        return f"{number}&#{ord(mark)};{rest[1:]}"
    return text


def _paragraphs(text: str) -> list[str]:
    """Return a text as Markdown paragraphs, split at blank lines and keeping other line breaks."""
    lines = [_escaped(line) for line in text.replace("\r\n", "\n").split("\n")]
    paragraphs = [part.strip("\n") for part in "\n".join(lines).split("\n\n")]
    return [paragraph.replace("\n", "<br>\n") for paragraph in paragraphs if paragraph]


def _block(name: str, title: str, texts: list[str]) -> str:
    body = "\n\n".join([paragraph for text in texts for paragraph in _paragraphs(text)])
    return "\n".join([f"/// house | {name} | {_escaped(title)}", body, "///", ""])


def as_markdown(campaign: Campaign, game: Game) -> str:
    """Return a game's house rules and rule settings as Markdown to paste into a fork of the site.

    Each rule becomes a block that starts "/// house | NAME | TITLE".
    """
    blocks = []
    for name in changed_switches(campaign, game):
        setting = switches.described(name, campaign["rulings"][name])
        blocks.append(_block("switch_" + name, RULINGS[name].title, [setting + "."]))
    for key, rule in house_rule_lookup.in_play(campaign):
        if rule["game"] == game:
            description = house_rule_kinds.described(rule)
            blocks.append(_block(f"{rule['kind']}_{key}", rule["name"], description))
    return "\n".join(blocks)

"""This tab's copy of the stored campaign, and whether it may be written back."""

from jteam import limits
from jteam.hints import Literal
from jteam.json_text import dump
from jteam.play import changes
from jteam.play.records import EMPTY, Campaign
from jteam.saves import document, shapes
from jteam.saves.document import Parsed


class Store:
    """`condition` is "sound", "unreadable" (play goes on, unsaved) or "newer" (read-only)."""

    def __init__(self) -> None:
        self.campaign = self._stored = EMPTY
        self.condition: Literal["sound", "unreadable", "newer"] = "sound"
        self.cause = ""
        self._texts: dict[int, tuple[object, str]] = {}

    def refresh(self, unsaved: bool, parsed: Parsed | None) -> None:
        """Catch up with storage. `parsed` is its text, if that is not what this tab last saw."""
        if not unsaved:
            self._stored = self.campaign
        if parsed is None:
            return
        pending = changes.between(self._stored, self.campaign)
        stored = self._open(parsed)
        if self.condition == "unreadable":
            return
        self._stored = stored
        try:
            replayed = changes.apply(stored, pending, force=True)
            document.check(replayed, stored)
        except ValueError:
            return  # this tab's unsaved changes do not fit the other's, so it keeps its own copy
        self.campaign = replayed

    def _open(self, parsed: Parsed) -> Campaign:
        self.condition, self.cause = "sound", ""
        try:
            return document.campaign_in(*document.opened(parsed)) if parsed else EMPTY
        except document.NewerVersionError as error:
            self.condition, self.cause = "newer", str(error)
            return _readable_part(parsed["value"])
        except ValueError as error:
            self.condition, self.cause = "unreadable", shapes.explain(error)
            return EMPTY

    def accept(self, campaign: Campaign) -> str:
        """Take `campaign` as the current one if it is fit to store, and return its JSON."""
        if self.condition == "newer":
            # A check changes no sheet, so it can still be rolled and shown.
            if campaign != self.campaign | {"checks": campaign["checks"]}:
                raise ValueError("This save is from a newer version of the site: it is read-only.")
            self.campaign = campaign
            return ""
        document.check(campaign, self.campaign)
        text = self.json(campaign)
        size = len(text.encode())
        if size > limits.SAVE_BYTES and size > len(self.json(self.campaign).encode()):
            raise ValueError(f"A save holds {limits.SAVE_BYTES // 10**6} MB. Shorten some notes.")
        self.campaign = campaign
        return text

    def json(self, campaign: Campaign) -> str:
        """The document as text. Most taps change one record, so the others' text is used again."""
        known, self._texts = self._texts, {}
        pieces = [dump(document.HEADER)[:-1]]
        for name, part in campaign.items():
            if not isinstance(part, dict):
                pieces.append(f',"{name}":' + dump(part))
                continue
            texts = []
            for key, record in part.items():
                kept = self._texts[id(record)] = known.get(id(record)) or (record, dump(record))
                texts.append('"' + key + '":' + kept[1])
            pieces += [f',"{name}":', "{", ",".join(texts), "}"]
        return "".join(pieces + ["}"])


def _readable_part(newer: object) -> Campaign:
    try:
        return document.campaign_in(document.VERSION, shapes.known_parts(document.CAMPAIGN, newer))
    except ValueError:
        return EMPTY

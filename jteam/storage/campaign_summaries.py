"""A small stored summary of each campaign, such as its name, for listing it without loading it."""

from jteam.caching import cache_latest
from jteam.fields import Number, Text
from jteam.play.records import EMPTY
from jteam.play.schema import Stored, record_of
from jteam.storage.action_time_and_screen import HOUR
from jteam.storage.key_value_store import KeyValueStore
from jteam.typing_compat import Annotated, TypedDict

CHANGES_IN_AN_EVENING = 20
HOURS_IN_AN_EVENING = 3

_TEXT = Stored(Text("Text", 5_000), default="")
_NUMBER = Stored(Number("Number", 0, 10**14), default=0)

Summary = TypedDict(
    "Summary",
    {
        "name": Annotated[str, Stored(_TEXT.shape, default=EMPTY["name"])],
        # What this device is called in the campaign's edit histories and log.
        "device": Annotated[str, _TEXT],
        # When the campaign was first stored, and last played: by the clock, as local time, and as
        # a day of play.
        "born": Annotated[int, _NUMBER],
        "played": Annotated[int, _NUMBER],
        "when": Annotated[str, _TEXT],
        "day": Annotated[int, _NUMBER],
        # Where play stands, in words, and the play screen to go back to.
        "standing": Annotated[str, _TEXT],
        "screen": Annotated[str, _TEXT],
        # How many changes no backup has, when the first of them was made, and how many there were
        # when the reader last said "Later".
        "changes": Annotated[int, _NUMBER],
        "since": Annotated[int, _NUMBER],
        "snoozed": Annotated[int, _NUMBER],
        "backed_up": Annotated[int, _NUMBER],
        "backed_up_when": Annotated[str, _TEXT],
    },
)
_SUMMARY = record_of(Summary)


def read(storage: KeyValueStore, campaign_id: str) -> Summary:
    """Return a campaign's stored name, last time of play, backup status and so on.

    A field that is missing or damaged has its default.
    """
    return _repaired(storage.index.get("about/" + campaign_id)).copy()


def write(storage: KeyValueStore, campaign_id: str, summary: Summary) -> None:
    """Store a campaign's summary: its name, last time of play, backup status and so on."""
    storage.put("index/about/" + campaign_id, summary)


@cache_latest
def _repaired(stored: object) -> Summary:
    summary = _SUMMARY.defaults()
    if isinstance(stored, dict):
        for name, value in stored.items():
            if name in summary and type(value) is type(summary[name]):
                summary[name] = value
    return summary  # type: ignore[return-value]


def is_backup_reminder_due(summary: Summary, now: int, already_declined: int = 0) -> bool:
    """Return whether about an evening's play has gone by without a backup.

    There must have been enough changes, and enough hours must have passed. `already_declined` is
    how many changes there were when the reader last put off the reminder. Those do not count.
    """
    enough = summary["changes"] - already_declined >= CHANGES_IN_AN_EVENING
    return enough and now - summary["since"] >= HOURS_IN_AN_EVENING * HOUR

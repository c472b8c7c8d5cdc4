"""The two messages that cross between the browser's shell and Python."""

from jteam.hints import NotRequired, TypedDict
from jteam.play.history import LogChange, Step, Way
from jteam.play.records import Entry
from jteam.saves.document import Parsed


class LogPage(TypedDict):
    entries: list[Entry]
    length: int
    skip: int
    size: int


class LastBackup(TypedDict):
    """The `changes` made `since` a time, how many were `snoozed`, and when a backup was made."""

    changes: NotRequired[int]
    snoozed: NotRequired[int]
    since: NotRequired[int]
    at: NotRequired[int]
    when: NotRequired[str]


class Event(TypedDict):
    """What the reader did, and all that Python may know of the browser."""

    widget: NotRequired[str]
    action: NotRequired[str]  # the route to a component, then the action's name
    arguments: NotRequired[list[str]]
    states: NotRequired[dict[str, dict[str, str]]]  # each widget's fields, as typed
    link: NotRequired[list[list[str]]]  # the query, as a page opens
    shared: NotRequired[Parsed]  # the sheet in that link
    history: NotRequired[dict[Way, list[Step]]]  # once, as the tab last left it
    leaving: NotRequired[bool]  # asks for the history, and for nothing else
    stored: NotRequired[Parsed]  # the save, if it is not what this tab last saw
    unsaved: NotRequired[bool]
    log_unsaved: NotRequired[bool]
    has_aside: NotRequired[bool]
    persistent: NotRequired[bool]
    backup: NotRequired[LastBackup]
    root: NotRequired[str]
    page: NotRequired[str]
    playing: NotRequired[bool]
    seed: NotRequired[str]
    now: NotRequired[int]
    when: NotRequired[str]
    log_page: NotRequired[LogPage]
    log: NotRequired[list[Entry]]  # this and `file` come only if a button names them in `data-with`
    file: NotRequired[Parsed]


class LogUpdate(TypedDict):
    entries: list[Entry]
    change: LogChange | None
    keep: int


class Reply(TypedDict):
    """What the browser is to draw, store and do. A changed `save` is added as it is sent."""

    views: NotRequired[dict[str, str | None]]  # None leaves a view as it is
    states: NotRequired[dict[str, dict[str, str]]]
    writable: NotRequired[bool]
    log: NotRequired[LogUpdate]
    counted: NotRequired[bool]  # one more change for a backup to lose
    backup: NotRequired[str]  # "made" or "later"
    set_aside: NotRequired[str]  # the save to store in place of an unreadable one
    say: NotRequired[str]  # for a screen reader
    tell: NotRequired[str]  # the same, and shown
    focus: NotRequired[str]
    reveal: NotRequired[str]
    copy: NotRequired[str]
    download: NotRequired[dict[str, str]]
    download_stored: NotRequired[str]
    print: NotRequired[bool]
    rolled: NotRequired[bool]
    unshare: NotRequired[bool]
    forget_import: NotRequired[bool]
    redraw: NotRequired[bool]
    working: NotRequired[dict[str, int]]  # each unfinished sweep's percentage

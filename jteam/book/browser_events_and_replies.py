"""The messages between the page's JavaScript and Python: an event, and Python's reply to it."""

from jteam.typing_compat import TYPE_CHECKING, NotRequired, TypedDict

if TYPE_CHECKING:
    from jteam.book.search_answers.searchable_calculators import Directory


class Event(TypedDict):
    """A message from the page's JavaScript to Python, sent on a tap, a keystroke or page load.

    It holds what the reader has entered in each widget (a calculator or other interactive part of
    the page). For a tap or keystroke, it also says which widget should run which action.
    """

    widget: NotRequired[str]
    action: NotRequired[str]  # the route to a component, then the action's name
    arguments: NotRequired[list[str]]
    states: NotRequired[dict[str, dict[str, str]]]  # each widget's fields, as typed
    link: NotRequired[list[list[str]]]  # the query, as a page opens
    switches: NotRequired[list[list[str]]]  # each name and setting: the reader's, then the link's
    remembered: NotRequired[dict[str, str]]  # each game's character, as a page opens
    restored: NotRequired[bool]  # with that: the states are from an earlier visit to the page
    skip_drawing: NotRequired[bool]  # on a page's first event: keep the examples from the build
    play: NotRequired[bool]  # the play code has loaded, and is to answer
    has_log: NotRequired[bool]  # False on a site that has no play screens
    directory: "NotRequired[Directory]"  # for the answer cards in search
    root: NotRequired[str]  # the address of the site
    page: NotRequired[str]  # the address of this page
    seed: NotRequired[str]  # random for each event
    now: NotRequired[int]  # in milliseconds since 1970
    when: NotRequired[str]  # the local time, as "2027-01-15 20:00"


class UnloggedRoll(TypedDict):
    """A roll made before the campaign code had loaded. JavaScript keeps it to be logged later."""

    seed: str  # of the event that made the roll; a correction has the same seed
    entry: str  # a `LogEntry` as JSON


class Reply(TypedDict):
    """Python's response to a browser event: new HTML and field values for the page's widgets.

    It can also ask the browser to announce a message, move the focus, scroll or copy text.
    """

    views: NotRequired[dict[str, str | None]]  # None leaves a view as it is
    states: NotRequired[dict[str, dict[str, str]]]
    switches: NotRequired[dict[str, str]]  # for the page's text to follow
    waiting: NotRequired[list[str]]  # widgets that cannot answer until the play code has loaded
    unlogged: NotRequired[UnloggedRoll]
    remember: NotRequired[dict[str, str]]  # a game's character for later pages, or "" for nobody
    say: NotRequired[str]  # for a screen reader
    toast: NotRequired[str]  # a passing message, shown at the top of the window
    focus: NotRequired[str]  # the id of an element
    reveal: NotRequired[str]  # the id of an element to scroll into view
    copy: NotRequired[str]  # text for the clipboard
    rolled: NotRequired[bool]  # animate the dice
    percent_done: NotRequired[dict[str, int]]  # lists only the widgets that are unfinished
    parts: NotRequired[dict[str, dict[str, str]]]  # each changed element's `html` and `busy`, by id

"""The two messages that cross between the browser's shell and Python."""

from jteam.hints import NotRequired, TypedDict
from jteam.storage.document import FirstReleaseData, Parsed
from jteam.storage.key_value_store import Found


class Staged(TypedDict):
    """A file or a link that the shell has unpacked. `header` has its format and version."""

    header: Parsed
    is_link: bool
    count: NotRequired[int]  # of campaigns
    under: NotRequired[str]  # where they are, each under its number
    new_scripts: NotRequired[int]
    other_scripts: NotRequired[list[str]]  # those that differ from ours of the same name


class OtherPath(TypedDict):
    """Campaigns that this browser stores for another path on the same site's origin."""

    path: str
    campaigns: dict[str, str]  # each name, by id


class Event(TypedDict):
    """What the reader did, and all that Python may know of the browser."""

    widget: NotRequired[str]
    action: NotRequired[str]  # the route to a component, then the action's name
    arguments: NotRequired[list[str]]
    states: NotRequired[dict[str, dict[str, str]]]  # each widget's fields, as typed
    link: NotRequired[list[list[str]]]  # the query, as a page opens
    staged: NotRequired[Staged]
    read: NotRequired[dict[str, Found]]  # from storage, by query
    old: NotRequired[FirstReleaseData]  # as the tab starts, if it has not been seen before
    other_paths: NotRequired[list[OtherPath]]
    pinned: NotRequired[str]  # the campaign that this tab had before it was loaded
    alone: NotRequired[bool]  # another tab has closed, or this one has been away
    unsaved: NotRequired[bool]
    log_unsaved: NotRequired[bool]
    has_aside: NotRequired[bool]
    persistent: NotRequired[bool]
    can_share: NotRequired[bool]
    real_dice: NotRequired[bool]  # this table rolls them
    safari: NotRequired[str]  # "tab", or "installed" on the home screen
    root: NotRequired[str]
    page: NotRequired[str]
    tab: NotRequired[str]
    screen: NotRequired[str]
    seed: NotRequired[str]
    now: NotRequired[int]
    when: NotRequired[str]


class Pack(TypedDict):
    """A backup for the shell to put together. It reports to the action `then`."""

    name: str
    campaigns: list[str]
    scripts: bool
    download: bool
    then: str


class Sharing(TypedDict):
    """A document for the shell to make a link, a QR code and a file of. See `storage.sharing`."""

    title: str
    page: str
    whole: str
    brief: str
    needed: int
    remarks: dict[str, str]


class Reply(TypedDict):
    """What the browser is to draw and do. The shelf adds `writes` and `sweeps` as it is sent."""

    views: NotRequired[dict[str, str | None]]  # None leaves a view as it is
    states: NotRequired[dict[str, dict[str, str]]]
    campaign: NotRequired[str]
    pinned: NotRequired[str]
    switches: NotRequired[dict[str, str]]  # for the page's text to follow
    unread: NotRequired[list[str]]  # read these and then draw, or send the event `again`
    again: NotRequired[bool]
    more_code: NotRequired[str]  # first load the module that this message names
    has_house_rules: NotRequired[bool]
    next: NotRequired[str]  # an action of the same widget's, to follow once this one is stored
    pack: NotRequired[Pack]
    sharing: NotRequired[Sharing]
    backed_up: NotRequired[bool]
    take_scripts: NotRequired[list[str]]  # the new ones, and these others too
    say: NotRequired[str]  # for a screen reader
    tell: NotRequired[str]  # the same, and shown
    focus: NotRequired[str]
    select: NotRequired[bool]  # the text of the field that takes the focus
    reveal: NotRequired[str]
    go: NotRequired[str]  # to another page
    copy: NotRequired[str]
    download: NotRequired[dict[str, str]]  # a file's name, type and text
    download_stored: NotRequired[str]  # a prefix, or "aside"
    print: NotRequired[bool]
    rolled: NotRequired[bool]
    roll_ended: NotRequired[bool]  # pause any other control that this brings under the finger
    unstage: NotRequired[bool]
    working: NotRequired[dict[str, int]]  # each unfinished sweep's percentage

"""The extra fields in the browser's events and Python's replies once a campaign is in use."""

from jteam.book.browser_events_and_replies import Event, Reply
from jteam.storage.campaign_json_reader import FirstReleaseData, Parsed
from jteam.storage.key_value_store import Found
from jteam.typing_compat import NotRequired, TypedDict


class UnpackedImport(TypedDict):
    """A backup file or shared link that JavaScript has unpacked, ready for Python to import.

    `header` is the parsed JSON that says which format and version the file or link is in.
    """

    header: Parsed
    is_link: bool
    count: NotRequired[int]  # of campaigns
    under: NotRequired[str]  # where they are, each under its number
    new_scripts: NotRequired[int]
    other_scripts: NotRequired[list[str]]  # those that differ from ours of the same name


class OtherPath(TypedDict):
    """The campaigns saved in this browser by a copy of the site at another URL path."""

    path: str
    campaigns: dict[str, str]  # each name, by id


class PlayEvent(Event):
    """A browser event, plus what the page's JavaScript reports about storage and the device."""

    attaching: NotRequired[bool]  # the book's widgets have followed the `link` already
    staged: NotRequired[UnpackedImport]
    read: NotRequired[dict[str, Found]]  # from storage, by query
    format_1_save: NotRequired[FirstReleaseData]  # as the tab starts, if not yet imported
    other_paths: NotRequired[list[OtherPath]]
    chosen: NotRequired[str]  # with `read`: the id of the campaign that a new page is to open
    pinned: NotRequired[str]  # the id of the campaign that this tab is pinned to
    declined_campaign: NotRequired[str]  # the id of the campaign last turned down with Stay
    may_be_only_tab: NotRequired[bool]  # another tab has closed, or this one has been away
    unsaved: NotRequired[bool]
    log_unsaved: NotRequired[bool]
    has_unreadable_save: NotRequired[bool]
    persistent: NotRequired[bool]
    can_share: NotRequired[bool]
    real_dice: NotRequired[bool]  # this table rolls them
    narrow_window: NotRequired[bool]  # as on an upright phone, which needs less to be drawn
    safari: NotRequired[str]  # "tab", or "installed" on the home screen
    tab: NotRequired[str]
    screen: NotRequired[str]


class BackupRequest(TypedDict):
    """A request for the page's JavaScript to make a backup file.

    `then` is a callback: the widget action that JavaScript triggers afterwards, to tell Python
    whether it succeeded.
    """

    name: str
    campaigns: list[str]
    scripts: bool
    download: bool
    then: str


class Sharing(TypedDict):
    """Data to share, which the page's JavaScript turns into a link, a QR code and a file.

    `storage.share_links.LinkDocument` prepares the data.
    """

    title: str
    page: str  # the address that the link opens
    whole: str  # the JSON to share
    brief: str  # the same JSON without a character's notes, for a QR code that lacks room
    needed: int  # how many log entries to keep, if the link must drop the oldest to fit
    remarks: dict[str, str]  # messages that may be shown under the QR code


class PlayReply(Reply):
    """Python's reply to a browser event, with extra requests such as to make a backup file."""

    campaign: NotRequired[str]  # the id of the open campaign
    pinned: NotRequired[str]  # the id of the campaign that this tab is to stay with
    declined_campaign: NotRequired[str]  # the id of a campaign that this tab is not to offer again
    unread: NotRequired[list[str]]  # queries that the shell must answer from storage
    resend_event: NotRequired[bool]  # send this event again, with the answers to `unread`
    has_house_rules: NotRequired[bool]
    next_action: NotRequired[str]  # for the same widget, once this action's writes are stored
    make_backup: NotRequired[BackupRequest]
    sharing: NotRequired[Sharing]
    backed_up: NotRequired[bool]
    scripts_to_import: NotRequired[list[str]]  # those that differ; new ones are always imported
    select: NotRequired[bool]  # the text of the field that takes the focus
    go_to_page: NotRequired[str]
    download: NotRequired[dict[str, str]]  # a file's name, type and text
    download_stored: NotRequired[str]  # a prefix, or "aside"
    print: NotRequired[bool]
    reveal_outcomes: NotRequired[bool]  # scroll to the possible outcomes of the next roll
    roll_ended: NotRequired[bool]  # pause any other control that this brings under the finger
    import_is_over: NotRequired[bool]  # it was finished or cancelled, so discard its data
    # Just before the reply is sent, the storage code adds up to two more fields. `writes` lists the
    # keys to change. `prefix_operations` lists prefixes whose keys are all to be copied or deleted.

"""Making, copying and deleting campaigns, and sending a sheet from one to another."""

from jteam import limits
from jteam.play import house_rules, names, whole
from jteam.play.house_records import Game
from jteam.play.records import Campaign
from jteam.saves import merging, sharing, subjects
from jteam.saves.copy import Copy
from jteam.saves.library import Library
from jteam.saves.moment import DAY, Moment
from jteam.saves.shelf import timed
from jteam.saves.store import Store
from jteam.saves.turn import Turn

BEFORE_RULES = "Before taking house rules"


def create(library: Library, copy: Copy, moment: Moment, log: str = "") -> Store:
    """Store a copy as a new campaign. `log` is the prefix of the entries that come with it."""
    library.check_room()
    store = Store(library.shelf, copy.id or moment.new_id("campaign"))
    stored = Copy(store.id, copy.campaign, copy.stamps)
    store.adopt(stored, moment, timed(moment.now, moment.new_id("save")))
    if log:
        library.shelf.copy(log, f"log/{store.id}/")
    return store


def duplicate(library: Library, store: Store, moment: Moment) -> Store:
    taken = [about["name"] for _, about in library.listed()]
    campaign = store.campaign | {"name": names.for_copy(store.campaign["name"], taken)}
    return create(library, Copy("", campaign, store.copy.stamps), moment, f"log/{store.id}/")


def delete(library: Library, key: str, moment: Moment) -> None:
    library.shelf.put("index/bin/" + key, moment.now)


def deleted(library: Library, now: int) -> dict[str, int]:
    """The days that are left to bring each deleted campaign back."""
    found = {key: library.shelf.index.get("bin/" + key) for key, _ in library.stored()}
    days = {key: (now - at) // DAY for key, at in found.items() if isinstance(at, int)}
    return {key: limits.DAYS_DELETED - max(0, passed) for key, passed in days.items()}


def forget_expired(library: Library, now: int) -> None:
    for key, days in sorted(deleted(library, now).items()):
        if days <= 0:
            for place in ("live", "step", "point", "log"):
                library.shelf.erase(f"{place}/{key}/")
            for place in ("index/about", "index/bin", "people"):
                library.shelf.put(f"{place}/{key}", None)


def _check_sound(target: Store) -> None:
    if target.condition != "sound":
        raise ValueError(f"That campaign cannot be changed. {target.cause}")


def send_rules(source: Store, game: Game, target: Store, moment: Moment) -> bool:
    """Copy a game's house rules and switches to another campaign. Returns whether it changed."""
    _check_sound(target)
    turn, taken = Turn(target), house_rules.take(target.campaign, source.campaign, game)
    if taken.facts[0].lines:
        turn.take(taken)
        turn.point = BEFORE_RULES
        turn.commit(moment)
        turn.finish()
    return turn.is_play()


def send_sheet(source: Store, subject: str, target: Store, moment: Moment, moves: bool) -> None:
    """Add a sheet to another campaign. One that `moves` stays the same character."""
    _check_sound(target)
    turn, author, sheet = Turn(target), target.author(moment), sharing.part(source.copy, [subject])
    values = subjects.values(sheet.campaign, subject)
    after: Campaign = merging.with_second_sheet(target.campaign, subject, values, author)
    if moves and not subjects.values(target.campaign, subject):
        merged = merging.merged(target.copy, sheet, lambda _: "theirs", author)
        after, turn.stamps = merged.campaign, merged.stamps
    title = f"{values['name']} comes from {source.campaign['name']}"
    turn.take(whole.become(after, title, []))
    # It is no undo step there, since undoing it would leave a moved sheet in neither campaign.
    turn.commit(moment)

"""A campaign or a sheet from a file or a link, and which of ours it is a copy of."""

from jteam import limits, words
from jteam.merge import merge_units as subjects
from jteam.merge import merging, rebuilding
from jteam.merge.campaign_copy import CampaignCopy
from jteam.play import house_rules, names
from jteam.play.house_kinds import GAME
from jteam.play.records import EMPTY, id_from
from jteam.storage import document
from jteam.storage import document_writer as writer
from jteam.storage.action_context import ActionContext
from jteam.storage.campaign_index import CampaignIndex
from jteam.storage.open_campaign import OpenCampaign


class IncomingCopy:
    """`store` is where it belongs, or None for a campaign that is not here.

    `sheet` is its subject if it is a single sheet. That always has a store: the open one, unless
    another has the sheet. If it is just the house `rules_of` one game, they are for the open one.
    """

    def __init__(
        self, index: CampaignIndex, prefix: str, is_link: bool, action: ActionContext
    ) -> None:
        self._library, self.log = index, prefix + "log/"
        found = index.storage.read(prefix + "save", "people/")
        version, parts = document.opened(found.get("", {"problem": "empty"}))
        self.is_old_link = is_link and version == 1
        if self.is_old_link:
            version, parts = document.VERSION, _sheet_of_version_1(parts)
        self.theirs, self.sheet = document.copy_in(version, parts), ""
        _check_size(self.theirs)
        self.open_campaign: OpenCampaign | None = None
        self.rules_of = GAME.check(parts["rules_of"]) if "rules_of" in parts else None
        if self.rules_of:
            self.open_campaign = index.open_campaign
            house_rules.take(
                self.open_campaign.campaign, self.theirs.campaign, self.rules_of
            )  # if it fits
        elif not self.theirs.carries("campaign"):
            self.open_campaign = self._store_for_sheet(action)
        elif key := self._same_campaign("id" in parts):
            self.open_campaign = index.opened(key, action)
            if "name" not in parts and not is_link:
                campaign = self.theirs.campaign | {"name": self.open_campaign.campaign["name"]}
                self.theirs = CampaignCopy(key, campaign, self.theirs.stamps)

    def _people(self, key: str) -> set[str]:
        found = self._library.storage.read("people/").get(key, {}).get("value")
        return set(map(str, found)) if isinstance(found, list) else set()

    def _same_campaign(self, has_id: bool) -> str:
        """Its id says which. Failing that its sheets may, for format 1 and for a link."""
        theirs, stored = self.theirs, [key for key, _ in self._library.stored()]
        if theirs.id in stored:
            return theirs.id
        sheets = set(theirs.campaign["characters"]) | set(theirs.campaign["crew"])
        likely = []
        for place, key in enumerate(stored):
            people, unnamed = self._people(key), key.startswith(document.UNNAMED)
            shared = len(sheets & people)
            old = theirs.id.startswith(document.UNNAMED) and (unnamed or not has_id)
            # A player who was sent their own sheet first has a campaign of little else.
            half = min(len(sheets), len(people)) if old else len(people)
            if shared and 2 * shared >= half and (old or theirs.left_out):
                likely.append((self._library.has(key), unnamed, shared, -place, key))
        return max(likely)[-1] if likely else ""

    def _store_for_sheet(self, action: ActionContext) -> OpenCampaign:
        index, campaign = self._library, self.theirs.campaign
        sheets = [name for name in subjects.listed(campaign) if "/" in name]
        if len(sheets) != 1:
            raise ValueError("It holds no character.")
        self.sheet = sheets[0]
        key = self.sheet.partition("/")[2]
        for place in [index.open_campaign.id] + [place for place, _ in index.listed()]:
            if key in self._people(place):
                return index.opened(place, action)
        self._take_for_namesake(index.open_campaign)
        return index.open_campaign

    def _take_for_namesake(self, open_campaign: OpenCampaign) -> None:
        """Format 1 gave a shared sheet a new id on each device, so a name must serve for one."""
        theirs, kind = self.theirs, self.sheet.partition("/")[0]
        values = subjects.values(theirs.campaign, self.sheet)
        people = (
            names.of_party(open_campaign.campaign)
            if kind == "characters"
            else names.of_crew(open_campaign.campaign)
        )
        same = [key for key, name in people if names.folded(name) == names.folded(values["name"])]
        if same:
            own, self.sheet = theirs.stamps.get(self.sheet, {}), f"{kind}/{same[0]}"
            campaign = rebuilding.with_values(EMPTY, self.sheet, values)
            self.theirs = CampaignCopy(theirs.id, campaign, {self.sheet: own}, theirs.left_out)

    def new_entries(self) -> int:
        """How many of its log entries would join the log here."""
        storage = self._library.storage
        theirs = set(storage.read(self.log + "|keys"))
        ours = set(
            storage.read(f"log/{self.open_campaign.id}/|keys")
            if self.open_campaign and theirs
            else ()
        )
        return len(set(sorted(theirs | ours)[-limits.LOG_ENTRIES :]) - ours)

    def differences(self) -> list[merging.Difference]:
        return (
            merging.differences(self.open_campaign.copy, self.theirs) if self.open_campaign else []
        )


def _check_size(copy: CampaignCopy) -> None:
    """Refuse a campaign so large that it could be opened but never changed."""
    size, most = writer.written(copy)[1], limits.SAVE_BYTES
    if size > most:
        raise ValueError(
            f"It is {words.fixed(size / 10**6)} MB, and a campaign holds {most // 10**6} MB."
            " Shorten some notes on the device that it came from, and export it again."
        )


def _sheet_of_version_1(parts: dict[str, object]) -> dict[str, object]:
    """A link of format 1 holds one sheet, with no id and nothing that its owner owes."""
    key = id_from(subjects.fingerprint(parts))
    sheets: dict[str, object] = {name: {key: sheet} for name, sheet in parts.items()}
    return sheets | {"left_out": ["campaign", "ship", "fight", "owed", "choice", subjects.ON_SHOW]}

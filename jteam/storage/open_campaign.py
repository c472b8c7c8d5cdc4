"""One open campaign, and how it is written.

A write never replaces a document. It adds one under a new key, and deletes those that it was made
from. So two tabs that write at once leave two documents, and whoever sees both merges them.
"""

from jteam import limits
from jteam.hints import Literal
from jteam.merge import versions as stamps
from jteam.merge.campaign_copy import CampaignCopy, Versions
from jteam.merge.merge_units import SHEETS
from jteam.play.records import EMPTY, Campaign, id_from
from jteam.storage import document, shapes
from jteam.storage import document_writer as writer
from jteam.storage import summaries as summary
from jteam.storage.action_context import ActionContext, day_of_play
from jteam.storage.document import Parsed
from jteam.storage.key_value_store import Found, KeyValueStore, timed, under
from jteam.storage.restore_points import RestorePoints
from jteam.storage.summaries import Summary
from jteam.storage.undo_steps import UndoSteps

UNREADABLE = "It cannot be read, and is kept as it was."
_AT_ONCE = "As one tab had it, when two played at once"


class OpenCampaign:
    """`condition` is "sound", "unreadable" (play goes on in a new one) or "newer" (read-only)."""

    def __init__(self, storage: KeyValueStore | None = None, key: str = "") -> None:
        self.storage, self._clock = storage or KeyValueStore(), 0
        self.stale = False
        """Whether storage may have changed since this was read."""
        self._begin(CampaignCopy(key, EMPTY, {}))

    def _begin(self, copy: CampaignCopy) -> None:
        self.copy, self.id, self.live = copy, copy.id, f"live/{copy.id}/"
        self.condition: Literal["sound", "unreadable", "newer"] = "sound"
        self.cause = ""
        self.steps, self.points = (
            UndoSteps(self.storage, copy.id),
            RestorePoints(self.storage, copy.id),
        )
        self._heads: list[str] = []
        self._common: Campaign | None = None  # the last state that other tabs are known to have
        self.clashed = False
        """Whether a merge may have overwritten a change, and the reader is yet to be told."""
        self._drafts: Found = {}

    @property
    def campaign(self) -> Campaign:
        return self.copy.campaign

    @property
    def about(self) -> Summary:
        return summary.about(self.storage, self.id)

    @property
    def born(self) -> bool:
        """Whether it is stored. There is no set-up: the first change makes a campaign."""
        return bool(self.storage.index.get("about/" + self.id))

    @property
    def deleted(self) -> bool:
        return bool(self.storage.index.get("bin/" + self.id))

    def bring_back(self) -> None:
        if self.deleted:
            self.storage.put("index/bin/" + self.id, None)

    def describe(self, about: Summary) -> None:
        self.storage.put("index/about/" + self.id, about)

    def tick(self, action: ActionContext) -> int:
        """The time, but always later than the last, so that keys sort as things happened."""
        self._clock = max(action.now, self._clock + 1)
        return self._clock

    def author(self, action: ActionContext) -> stamps.Author:
        return self.about["writer"] or action.new_id("writer")[:8], action.now

    def catch_up(self, action: ActionContext) -> None:
        live = self.storage.read(self.live)
        heads = under("save/", live)
        self.points.catch_up(live)
        self._clock = max(self._clock, self.about["played"])
        if heads and sorted(heads) != self._heads:
            self.condition, self.cause = "sound", ""
            copies = [self._open(heads[key]) for key in sorted(heads)]
            foreign = [place for place, key in enumerate(sorted(heads)) if key not in self._heads]
            if len(copies) > 1 and self.condition == "sound":
                self._settle(sorted(heads), copies, action)
            else:
                self.copy, self._heads = copies[-1], sorted(heads)
            self._common = copies[max([0] + foreign)].campaign
        elif not action.unsaved:
            self._common = self.campaign
        if self.condition == "sound":
            self.steps.catch_up(live)
            self._drafts = under("draft/", live)
        self.stale = False

    def _open(self, parsed: Parsed) -> CampaignCopy:
        try:
            copy = document.copy_in(*document.opened(parsed))
            return CampaignCopy(self.id, copy.campaign, copy.stamps)
        except document.NewerVersionError as error:
            self.condition, self.cause = "newer", str(error)
            return CampaignCopy(self.id, document.readable_part(parsed["value"]), {})
        except ValueError as error:
            self.condition, self.cause = "unreadable", shapes.explain(error)
            return self.copy

    def _settle(self, heads: list[str], copies: list[CampaignCopy], action: ActionContext) -> None:
        """Merge what tabs wrote at once. Any tab that does so writes the same keys."""
        from jteam.merge import merging  # loaded on demand

        self._heads, merged = heads, merging.of_tabs(copies, (self.author(action)[0], 0))
        for key, copy in zip(heads, copies):
            if merging.overwrites(merged, copy, self._common):
                self.clashed = True
                self.points.keep(key, _AT_ONCE, action.when, copy)
        key = heads[-1].partition(".")[0] + "." + id_from(" ".join(heads))
        self._write(merged, writer.pieces(merged), key, self.about, "")

    def save(
        self,
        campaign: Campaign,
        action: ActionContext,
        marks: "Versions | None" = None,
        point: str = "",
    ) -> None:
        """Store a change, if it is fit to store. `point` is why to keep a restore point first."""
        if self.condition == "newer":
            # A check changes no sheet, so it can still be rolled and shown.
            if campaign != self.campaign | {"checks": campaign["checks"]}:
                raise ValueError(document.READ_ONLY)
            self.copy = CampaignCopy(self.id, campaign, {})
            return
        document.check(campaign, self.campaign)
        before, author, about = self.copy, self.author(action), self.about
        if marks is None:
            marks = stamps.after_change(before.stamps, before.campaign, campaign, author)
        key = self.id if self.condition == "sound" else action.new_id("campaign")
        copy = CampaignCopy(key, campaign, marks)
        text, size = writer.written(copy)
        if size > limits.SAVE_BYTES and size > writer.written(before)[1]:
            most = limits.SAVE_BYTES // 10**6
            raise ValueError(f"A campaign holds {most} MB. Shorten some notes.")
        if key != self.id:
            self.describe(about | {"standing": UNREADABLE})
            self.storage.copy(f"log/{self.id}/", f"log/{key}/")
            self._begin(CampaignCopy(key, EMPTY, {}))
            about = self.about
        today = day_of_play(action.when)
        if self.born and (point or (about["day"] != today and before.campaign != EMPTY)):
            name, why = timed(self.tick(action), action.new_id("point")), point or "Start of play"
            self.points.keep(name, why, action.when, before)
        if not self.born:
            about |= {"born": action.now}
            self.storage.put("index/current", key)
        at = self.tick(action)
        about |= {"writer": author[0], "played": at, "when": action.when, "day": today}
        self.bring_back()
        self._write(copy, text, timed(at, action.new_id("save")), about, action.screen)

    def adopt(self, copy: CampaignCopy, action: ActionContext, name: str) -> None:
        """Store a whole campaign that was made elsewhere, under a key that ends in `name`."""
        about = self.about | {"writer": self.author(action)[0], "when": action.when}
        about |= {"born": about["born"] or action.now, "played": action.now}
        self._write(copy, writer.pieces(copy), name, about, "")

    def _write(
        self, copy: CampaignCopy, text: list[str], key: str, about: Summary, screen: str
    ) -> None:
        campaign, used = copy.campaign, summary.screens(copy.campaign)
        for head in self._heads:
            self.storage.put(self.live + "save/" + head, None)
        self.storage.put_json(self.live + "save/" + key, text)
        same = [set(campaign[kind]) == set(self.campaign[kind]) for kind in SHEETS]
        if not all(same) or len(self._heads) != 1:
            self.storage.put(
                "people/" + self.id, sorted(campaign["characters"]) + sorted(campaign["crew"])
            )
        used += [summary.OWN_PAGES[kind] for kind in SHEETS if campaign[kind]]
        likely = [screen, about["screen"], "fight" * bool(campaign["fighters"])] + used
        about |= {"name": campaign["name"], "standing": summary.standing(campaign)}
        about["screen"] = "".join([name for name in likely if name in used][:1])
        self.describe(about)
        self.copy, self._heads = copy, [key]

    def draft(self, screen: str) -> dict[str, str]:
        """What is half entered on a screen."""
        found = self._drafts.get(screen, {}).get("value")
        fields = found.items() if isinstance(found, dict) else ()
        return {field: text for field, text in fields if field and type(text) is str}

    def keep_draft(self, screen: str, state: dict[str, str]) -> None:
        changed = state != self._drafts.get(screen, {}).get("value")
        if changed and self.born and self.condition == "sound":
            self._drafts[screen] = {"value": dict(state)}
            self.storage.put(self.live + "draft/" + screen, state)

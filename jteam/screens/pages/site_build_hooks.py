"""Adds the play screens to the site's build, with their Markdown blocks and styles."""

from pathlib import Path

from jteam import limits, parsing
from jteam.book.calculator_form import Form
from jteam.book.pages.block_types import Block, Lines, Page
from jteam.book.pages.build_hooks import SiteAddOn
from jteam.book.widget import Widget
from jteam.book.widget_catalogue import Catalogue
from jteam.play.house_rule_data_types import GAME
from jteam.screens import widget_registry
from jteam.screens.calculators.connect_to_campaign import CampaignAddOn
from jteam.screens.campaign_access_for_widgets import PlayContext
from jteam.screens.pages import (
    calculator_validation,
    janus_markdown_blocks,
    spacecrew_move_validation,
)
from jteam.storage import campaign_json_reader
from jteam.storage.loaded_campaign import OpenCampaign
from jteam.storage.log import entries

_SCREENS_FOLDER = Path(__file__).parent.parent


def _screen(page: Page, block: Block) -> Lines:
    """Return the Markdown that embeds the play screen named in this block's argument."""
    (name,) = block.takes("name")
    if name not in widget_registry.SCREENS:
        known = parsing.listed(sorted(widget_registry.SCREENS), "and")
        raise ValueError(f"there is no such screen. There are {known}.")
    return page.widget("screen", name, block.options())


def _widget_of_the_same_name(page: Page, block: Block) -> Lines:
    block.takes_only()
    return page.widget(block.kind, block.kind)


def _house_rules(page: Page, block: Block) -> Lines:
    """Render a `/// ours | GAME | PAGE` block as the list of house rules for that page.

    A third argument, "all", lists every house rule for the game. "unplaced" does the same, but
    leaves out the players' answers to unclear or missing rules.
    """
    if len(block.arguments) == 3:
        options = dict(zip(("game", "page", "show"), block.arguments, strict=True))
    else:
        options = dict(zip(("game", "page"), block.takes_only("game", "page"), strict=True))
    options["game"] = GAME.parse(options["game"])
    return page.widget("page-house-rules", "ours", options, dormant=True)


class PlayAddOn(SiteAddOn):
    """Adds the play screens to the site, and controls for house rules to its rule pages."""

    blocks = {
        "check": janus_markdown_blocks.check,
        "fight": janus_markdown_blocks.fight,
        "ours": _house_rules,
        "people": janus_markdown_blocks.people,
        "resume": _widget_of_the_same_name,
        "sample": _widget_of_the_same_name,
        "screen": _screen,
    }
    stylesheets = [_SCREENS_FOLDER / "look/before-play.css"]
    play_stylesheets = [
        _SCREENS_FOLDER / "look/play.css",
        *sorted(_SCREENS_FOLDER.glob("*/look/*.css")),
    ]
    storage_format = {"header": campaign_json_reader.HEADER, "logKey": entries.KEY_FORMAT}

    def check(self) -> None:
        spacecrew_move_validation.play_every_record()

    def widget_module(self, name: str) -> str | None:
        found = widget_registry.location(name)
        return found[0] if found else None

    def create_widget(self, name: str, state: dict[str, str], catalogue: Catalogue) -> Widget:
        widget = widget_registry.create(name, state, PlayContext({}, OpenCampaign(), {}), catalogue)
        if isinstance(widget, Form) and isinstance(widget.add_on, CampaignAddOn):
            calculator_validation.check(widget.add_on)
        return widget

    def switch_control(self, page: Page, name: str) -> Lines:
        return page.widget("switch", "switch-" + name)

    def below_note(self, page: Page, name: str, title: str) -> Lines:
        """Return the Markdown for a box where players write their own answer to an unclear rule.

        `name` is the id of the ruling or gap that the box goes under, and `title` is its heading.
        """
        # The box learns its game from the page's `/// ours` block, and cannot work without one.
        house_rule_blocks = page.blocks("ours")
        if not (house_rule_blocks and house_rule_blocks[0].arguments):
            return []
        options = {"game": house_rule_blocks[0].arguments[0], "title": title[: limits.NAME]}
        if page.in_booklet:
            options["fixed"] = "yes"
        return page.widget("gap-answer", "says-" + name, options, dormant=True)

    def end_of_page(self, page: Page) -> Lines:
        """Return the Markdown for the Undo and Redo bar, if the page has any widgets."""
        if not page.widget_names:
            return []
        # A dormant widget does not start Python until it is needed. The bar must not be the only
        # widget that starts it.
        all_dormant = all(
            name.partition("-")[0] in widget_registry.DORMANT for name in page.widget_names
        )
        return page.widget("bar", "bar", dormant=all_dormant)


ADD_ON = PlayAddOn()

"""The play screens and other widgets that need a campaign, each found by its name."""

from jteam.book import widget_catalogue as book_catalogue
from jteam.book.calculator_extension_points import AddOn
from jteam.book.calculator_form import Form
from jteam.book.widget import Widget
from jteam.book.widget_catalogue import Catalogue
from jteam.screens.campaign_access_for_widgets import PlayContext

SCREENS = {
    "party": "janus.party.Party",
    "fight": "janus.fight.Fight",
    "character": "janus.my_character.MyCharacter",
    "crew": "spacecrew.crew.Crew",
    "crewmate": "spacecrew.my_crewmate.MyCrewmate",
    "janus-house": "house_rules.screen.HouseRulesScreen",
    "spacecrew-house": "house_rules.screen.HouseRulesScreen",
    "log": "campaign.log_screen.LogScreen",
    "campaigns": "campaign.campaigns_screen.CampaignsScreen",
    "backup": "campaign.campaigns_screen.CampaignsScreen",
}
"""The class of each play screen, within `jteam.screens`."""

DORMANT = {
    "says": "house_rules.editor_for_unclear_rules.GapAnswer",
    "ours": "house_rules.rule_page_section.PageRules",
}
"""These stay as they were built, and cost nothing, until there is a house rule to show or write."""

_IN_A_PAGE = DORMANT | {
    "bar": "bottom_bar.Bar",
    "switch": "rule_interpretation_picker.RulingSwitch",
    "resume": "resume_campaign_link.ResumeLink",
    "sample": "spacecrew.sample_crew_button.SampleCrewButton",
    "person": "janus.quick_start_buttons.ReadyPerson",
    "team": "janus.quick_start_buttons.ReadyTeam",
    "opponents": "janus.quick_start_buttons.ReadyFight",
}
"""Widgets among a page's text. Where a page has several, they are named as "switch-rounding"."""


def location(name: str) -> tuple[str, str] | None:
    """Return the module and the class of the play widget with this name, if there is one."""
    found = SCREENS.get(name) or _IN_A_PAGE.get(name.partition("-")[0])
    if not found:
        return None
    module, _, class_name = found.rpartition(".")
    return "jteam.screens." + module, class_name


def create(name: str, state: dict[str, str], context: PlayContext, catalogue: Catalogue) -> Widget:
    """Make the widget with this name: a play widget, or a calculator connected to the campaign.

    An unknown name raises a `LookupError`.
    """
    found = None if catalogue.has(name) else location(name)
    if found:
        return book_catalogue.create_widget(found[0], found[1], name, state, context)
    return catalogue.create(
        name, state, context, lambda form: _add_on(form, catalogue.module_of(form.name))
    )


def _add_on(form: Form, module: str) -> AddOn:
    """Return the object that connects a calculator's form to the open campaign.

    `module` names the Python module that declares the calculator, and so identifies its game.
    """
    if module.startswith("jteam.janus."):
        from jteam.screens.calculators.janus import save_results_to_sheet

        return save_results_to_sheet.add_on_for(form)
    if module.startswith("jteam.spacecrew."):
        from jteam.screens.calculators.spacecrew import connect_to_saved_crew

        return connect_to_saved_crew.add_on_for(form)
    from jteam.screens.calculators.connect_to_campaign import CampaignAddOn

    return CampaignAddOn(form)

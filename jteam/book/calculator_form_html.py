"""A calculator's layout: its title, controls, answer and dice, and a collapsible section."""

from jteam.book import answers, controls
from jteam.book.answers import Answer
from jteam.book.calculator_dice_controls import FormDice
from jteam.book.html import NOTHING, Html, html, join
from jteam.typing_compat import TYPE_CHECKING

if TYPE_CHECKING:
    from jteam.book.calculator_form import Form

_COPY_LINK = controls.button("Copy link", "copy", "quiet")


def draw(form: "Form") -> Html:
    add_on = form.add_on
    dice = form.dice()
    answer = None if add_on.hides_answer() else form.answer()
    return join(
        _head(form),
        add_on.above_controls(),
        _controls(form, folded=False),
        add_on.below_controls(),
        controls.error(form),
        _answer(form, answer) if answer else NOTHING,
        dice.view() if dice else NOTHING,
        add_on.below_dice(),
        [_outcome(form, answer), add_on.below_answer(answer)] if answer else NOTHING,
        _beneath(answer) if answer else NOTHING,
        _foot(form, answer, dice),
    )


def _head(form: "Form") -> Html:
    pickers = form.add_on.sheet_pickers()
    if form.remembered:
        pickers = form.remembered.with_pickers(pickers)
    beside_title = html('<div class="character-pickers">{}</div>', pickers) if pickers else NOTHING
    markup = '<div class="widget-head with-{}-pickers"><p class="widget-title">{}</p>{}</div>'
    return html(markup, len(pickers), form.title, beside_title)


def _controls(form: "Form", folded: bool) -> Html:
    """Draw the main controls or, if `folded` is true, those in the collapsible section."""
    calculator = form.calculator
    own_view = calculator.folded_controls if folded else calculator.controls
    if own_view:
        return own_view(form)
    return controls.usual(form, [each.name for each in calculator.inputs if each.folded == folded])


def _answer(form: "Form", answer: Answer) -> Html:
    button = NOTHING if answer.outcome else form.add_on.apply_button(answer)
    if not (answer.shown or button):
        return NOTHING
    return html('<div class="answer">{}{}</div>', answer.shown, button)


def _beneath(answer: Answer) -> Html:
    return html('<div class="answer">{}</div>', answer.beneath) if answer.beneath else NOTHING


def _outcome(form: "Form", answer: Answer) -> Html:
    """Draw the outcome of a finished roll, or nothing if there is none yet.

    Editing an input after the roll can change the outcome. A note then says that the log keeps the
    original outcome.
    """
    if not answer.outcome:
        return NOTHING
    parts = [answer.outcome, form.add_on.apply_button(answer), answer.sums]
    logged = form.state.get("rolled") if form.context.event.get("has_log", True) else None
    if logged and answer.log and logged != answer.log["title"]:
        # The stylesheet gives this no room, so that the outcome does not move as it appears.
        markup = '<p class="what-if">What if? The logged roll stands<i class="unseen">: {}</i></p>'
        parts.append(html(markup, logged))
    return html('<div class="answer rolled-dice">{}</div>', parts)


def _foot(form: "Form", answer: Answer | None, dice: FormDice | None) -> Html:
    """Draw the bottom of a calculator: its collapsible section and its Copy link button.

    The section's contents are drawn even while it is closed, because a wide screen always shows
    them.
    """
    form.unfold_for(list(form.errors))
    folded = [_controls(form, folded=True)]
    if dice:
        folded.append(dice.text_fields())
    if answer and answer.details:
        folded.append(html('<div class="answer">{}</div>', answer.details))
    if answer:
        folded.append(answers.ruling_links(form.context.root, answer.rulings))
    fold = []
    if any(folded):
        label = form.calculator.fold_label
        button = controls.fold(form, "more", label if isinstance(label, str) else label(form))
        fold = [button, controls.unfolded(form, "more", folded)]
    return html('<div class="widget-foot">{}{}</div>', fold, _COPY_LINK)

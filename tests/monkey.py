"""Uses whatever a widget offers, at random but seeded, with sound input and with bad."""

import random

from tests.tab import Tab

NAME = 'Zoë "Łuk" <b>&amp; 雷 🎲'
TYPED = [
    *("0", "1", "2", "3", "5", "+1", "+5", "-1", "−2", "6+2", "7,5", "7:30", "30", "99", "1.5"),
    *("x", "²", "٣", "3,4", "6,6", "6,6,2", "12,6", "7,2"),
    *("", "- 1", "É", "é", "İ", "<script>", NAME, "Knife", "KNIFE", "Thrudd", "Mara", "3 Mental"),
    *("physical 3; in-close 2; Focus 1.", "3 Broad\n2 Ranged\n1 social", "2 Social, 2 Mental"),
    *("a\tb\0", "Rifle +1 to attack", "Nuit −2", "Guard x2", "2 Räuber −1, Élan +2/+1"),
]


def furnished(*widgets):
    """A tab with a party, a fight of Pee-Wee against Thrudd, and a crew, showing `widgets`."""
    tab = Tab("party", "fight", "crew")
    tab.act("party", "examples")
    tab.fill("party", name=NAME, stats="3 Ranged, 2 Technical, 1 Broad", new_skill="Rifle")
    tab.act("party", "add")
    third = tab.key("characters", NAME)
    tab.act("party", f"sheet:{third}/add_skill")
    tab.at("fight").tap("Thrudd", "Start the fight")
    tab.act("fight", f"fighter:{third}/sit")
    tab.tap("Pee-Wee will fight…", "Thrudd will fight…")
    for name, npc in (("Mara", "no"), (NAME, "no"), ("Cook", "yes")):
        tab.fill("crew", name=name, npc=npc, credit="6", cool="1")
        tab.act("crew", "add")
    tab.open(*widgets)
    return tab


def _options(view, chooser):
    for element in view.elements:
        field = element["parent"] if element["tag"] == "option" else element
        if "data-do" in element:
            # Deleting is rare, or there would soon be nothing to play with.
            if (
                not element["data-do"].startswith(("sheet_actions/delete", "end"))
                or chooser.random() < 0.2
            ):
                yield element["data-do"].split("|")
        elif "data-field" in field and element["tag"] != "select":
            verb, text = "type", chooser.choice(TYPED)
            if element["tag"] == "option" or element.get("type") == "radio":
                verb, text = "set", element["value"]
            elif element.get("type") == "checkbox":
                verb, text = "set", "no" if "checked" in element else "yes"
            yield [field["data-route"] + verb, field["data-field"], text]


def play(tab, widget, seed, moves, without=()):
    chooser = random.Random(f"{widget} {seed}")
    for _ in range(moves):
        by_action = {"undo": []}
        for option in _options(tab.view(widget), chooser):
            by_action.setdefault(option[0].rpartition("/")[2], []).append(option)
        # By action first, or the many dice and wound boxes would crowd out the rest.
        action = chooser.choice(sorted(by_action.keys() - without))
        if action == "undo":
            tab.act("bar", chooser.choice(["undo", "undo", "redo"]))
            continue
        words = chooser.choice(by_action[action])
        tab.act(widget, *words)
        if action == "type":
            tab.act(widget, words[0].removesuffix("type") + "commit", *words[1:])

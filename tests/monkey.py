"""Uses whatever a widget offers, at random but seeded, with sound input and with bad."""

import random

from tests.tab import Tab

NAME = 'Zoë "Łuk" <b>&amp; 雷 🎲'
TYPED = [
    *(
        "0",
        "1",
        "2",
        "3",
        "5",
        "+1",
        "- 1",
        "−2",
        "7,5",
        "7:30",
        "30",
        "99",
        "1.5",
        "",
        "x",
        "²",
        "٣",
    ),
    *("3,4", "6,6", "6,6,2", "12,6", "7,2", "É", "İ", "<script>", NAME, "Knife"),
    *("physical 3; in-close 2; Focus 1.", "3 Broad\n2 Ranged\n1 social", "2 Social, 2 Mental"),
]


def furnished(*widgets):
    """A tab with a party, a fight and a crew, showing `widgets`."""
    tab = Tab("party", "fight", "crew")
    tab.act("party", "examples")
    tab.fill("party", name=NAME, stats="3 Ranged, 2 Technical, 1 Broad", new_skill="Rifle")
    tab.act("party", "add")
    tab.act("party", "add_skill", tab.key("characters", NAME))
    tab.act("fight", "join_all")
    tab.act("fight", "pair", "both")
    for name, npc in (("Mara", "no"), (NAME, "no"), ("Cook", "yes")):
        tab.fill("crew", name=name, npc=npc, credit="6", cool="1")
        tab.act("crew", "add")
    tab.open(*widgets)
    return tab


def play(tab, widget, seed, moves):
    chooser = random.Random(f"{widget} {seed}")
    for _ in range(moves):
        view = tab.view(widget)
        options, field = [], None
        for element in view.elements:
            field = element.get("data-field", field)
            if "data-do" in element:
                # Deleting is rare, or there would soon be nothing to play with.
                if not element["data-do"].startswith(("delete", "end")) or chooser.random() < 0.2:
                    options.append(element["data-do"].split("|"))
            elif element["tag"] == "option" or element.get("type") == "radio":
                options.append(["set", field, element["value"]])
            elif element.get("type") == "checkbox":
                options.append(["set", field, "no" if "checked" in element else "yes"])
            elif "data-field" in element and element["tag"] != "select":
                options.append(["type", field, chooser.choice(TYPED)])
        # By action first, or the many dice and wound boxes would crowd out the rest.
        action = chooser.choice([*sorted({option[0] for option in options}), "undo"])
        if action == "undo":
            tab.travel(chooser.choice(["undo", "undo", "redo"]))
            continue
        words = chooser.choice([option for option in options if option[0] == action])
        tab.act(widget, *words, log=tab.log[-5:])
        if action == "type":
            tab.act(widget, "commit", *words[1:])

import base64
import copy
import json
from pathlib import Path

import markdown
import pytest
from hypothesis import given
from hypothesis import strategies as st

from jteam import janus, json_text
from jteam.saves import backup, changes, document, log, party, sharing
from jteam.saves.draft import Draft
from jteam.saves.store import Store
from tests import monkey
from tests.tab import Tab, View

FIXTURES = Path(__file__).with_name("fixtures")


def frozen(version=1):
    return json.loads((FIXTURES / f"backup-v{version}.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("version", range(1, document.VERSION + 1))
def test_every_version_opens_whole(version):
    save, entries = backup.read({"value": frozen(version)})
    assert json.loads(backup.export(save, entries)[0]) == frozen(version)
    assert all(save.values()), "the fixture should use every part of the format"
    tab = Tab("party", "fight", "crew", storage={"save": json.dumps(save)})
    assert all(monkey.NAME in tab.view(screen).text for screen in ("party", "fight", "crew"))


def leaves(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], (*path, key))


def test_a_backup_with_any_part_broken_is_refused_or_still_draws():
    refused = 0
    for path in list(leaves(frozen()))[1:]:
        for wrong in (None, [], {}, "x", -1, 1.5, True):
            damaged = holder = copy.deepcopy(frozen())
            for key in path[:-1]:
                holder = holder[key]
            holder[path[-1]] = wrong
            try:
                save, _ = backup.read({"value": damaged})
            except ValueError as error:
                assert str(error).startswith("This backup cannot be imported. ")
                refused += 1
                continue
            tab = Tab("party", "fight", "crew", storage={"save": json.dumps(save)})
            assert tab.app.store.condition == "sound"
    assert refused > 1000


def test_a_choice_must_belong_to_a_move_that_has_one():
    damaged = frozen()
    next(iter(damaged["choices"].values()))["move"] = "dying"
    with pytest.raises(ValueError, match="Move must be"):
        backup.read({"value": damaged})


def test_merging_keeps_both_versions_and_is_idempotent():
    theirs, _ = backup.read({"value": frozen()})
    key = next(iter(theirs["characters"]))
    mine = changes.put(theirs, ("characters", key, "notes"), "Changed here.")
    once = backup.merged(mine, theirs)
    document.check(once)
    assert len(once["characters"]) == len(theirs["characters"]) + 1
    assert once["characters"][key]["notes"] == "Changed here."
    assert backup.merged(once, theirs) == once
    assert backup.merged(document.EMPTY, theirs) == theirs


def test_undo_leaves_another_tabs_changes_alone():
    first = monkey.furnished("party")
    second = Tab("party", storage=first.storage)
    at = f"@characters/{first.key('characters', 'Thrudd')}/"
    first.act("party", "set", at + "hero", "yes")
    first.act("party", "set", at + "wounds", 2)
    second.act("party", "set", at + "wounds", 5)
    second.act("party", "type", at + "notes", "Limps.")
    assert "another tab" in first.travel("undo")["tell"]
    first.travel("undo")
    thrudd = first.save["characters"][first.key("characters", "Thrudd")]
    assert (thrudd["hero"], thrudd["wounds"], thrudd["notes"]) == (False, 5, "Limps.")


def test_changes_that_storage_refused_survive_another_tabs_write():
    first = monkey.furnished("party")
    second = Tab("party", storage=first.storage)
    at = f"@characters/{first.key('characters', 'Thrudd')}/"
    first.full = True
    first.act("party", "set", at + "wounds", 2)
    second.act("party", "set", at + "long", 1)
    first.full = False
    first.act("party", "set", at + "hero", "yes")
    thrudd = first.save["characters"][first.key("characters", "Thrudd")]
    assert (thrudd["wounds"], thrudd["long"], thrudd["hero"]) == (2, 1, True)


def test_a_save_stays_small_enough_to_import():
    draft, stats = Draft(document.EMPTY), janus.Stats.parse("3 Mental, 2 Social, 1 Broad")
    keys = [party.add(draft, "Anon", stats) for _ in range(301)]
    with pytest.raises(ValueError, match="room for 300"):
        Store().accept(draft.save)
    party.delete(draft, keys.pop())
    for key in keys[:210]:
        draft.put(("characters", key, "notes"), "x" * 20_000)
    with pytest.raises(ValueError, match="4 MB"):
        Store().accept(draft.save)


@given(st.text(min_size=1, max_size=20))
def test_piecewise_json_is_json(text):
    value = {text: [{"a": text}, 1.5, None], "long": {"text": text * 10_001, "none": {}}}
    assert json.loads(json_text.dump(value, depth=3)) == value


names = st.text(min_size=1, max_size=30).filter(lambda name: name.strip(" \t\r\n"))


@given(names, st.text(max_size=200))
def test_a_shared_sheet_comes_back_exactly(name, notes):
    sheet = {**next(iter(frozen()["characters"].values())), "name": name, "notes": notes}
    text = base64.urlsafe_b64decode(sharing.encode("characters", sheet) + "==")
    assert sharing.read("characters", {"value": json.loads(text)}) == sheet


@given(st.text(alphabet="ab1 *_`[]()<>&#!\\|~-+.:/=@$🎲", min_size=1).filter(str.strip))
def test_markdown_shows_any_name_as_text(name):
    entry = {"title": f"Add {name}.", "when": "now", "lines": [name]}
    view = View(markdown.markdown(log.markdown([entry]), extensions=["extra"]))
    assert [element["tag"] for element in view.elements] == ["ul", "li", "strong", "ul", "li"]
    assert view.text.split() == f"Add {name}. (now) {name}".split()

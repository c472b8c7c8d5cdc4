import pytest

from jteam.play import campaign_diffs, party
from jteam.play.undo_history import History, restore_inputs


def step(label, before=None, after=None, page="party", **more):
    made = campaign_diffs.between(before, after)
    where = {"place": [page, "w"], "tab": "first"}
    return {"label": label, "changes": made, "log": None, "id": label, **where, **more}


def test_a_change_names_single_values_but_keeps_a_check_whole():
    before = {"a": {"b": 1, "c": 2}, "checks": {"k": {"dice": "7", "total": 8}}, "gone": [1]}
    after = {"a": {"b": 1, "c": 3, "d": 4}, "checks": {"k": {"dice": "7", "total": 9}}}
    made = campaign_diffs.between(before, after)
    assert [path for path, _, _ in made] == [["a", "c"], ["a", "d"], ["checks", "k"], ["gone"]]
    assert campaign_diffs.apply(before, made) == after
    assert campaign_diffs.apply(after, campaign_diffs.reverse(made)) == before
    with pytest.raises(ValueError, match=r"^It has been changed since\.$"):
        campaign_diffs.apply(after, made)
    assert campaign_diffs.apply_where_possible(before | {"a": {"c": 5}}, made) == after | {
        "a": {"c": 5, "d": 4}
    }
    assert campaign_diffs.apply_where_possible({}, made) == {}
    with pytest.raises(ValueError, match=r"^That has been deleted, perhaps in another tab\.$"):
        campaign_diffs.apply({}, made[1:])


def test_undo_and_redo_move_a_step_and_turn_it_round(t):
    before, after = t.campaign, t.do(party.set_wounds, t.thrudd, 2).campaign
    log = {"add": ["new"], "remove": ["old"]}
    hurt = step("Hurt", before, after, log=log, inputs=[(["dice"], "9", None)])
    history = History({}).after(step("First")).after(hurt)
    undone, campaign, applied = history.travel("undo", after)
    assert (campaign, applied["log"]) == (before, {"add": ["old"], "remove": ["new"]})
    assert (undone.next("undo")["label"], undone.next("redo")) == ("First", hurt)
    assert (history.stands("Hurt"), undone.stands("Hurt")) == (True, False)
    states = [{}, {"dice": "4"}]
    for state in states:
        restore_inputs(state, applied)
    assert states == [{"dice": "9"}, {"dice": "4"}]
    redone, campaign, applied = undone.travel("redo", before)
    restore_inputs(states[0], applied)
    assert (redone.steps, campaign, applied["log"], states[0]) == (history.steps, after, log, {})
    assert undone.after(step("Other")).next("redo") is None


def test_it_reaches_back_a_hundred_steps():
    history = History({})
    for number in range(101):
        history = history.after(step(number))
    assert [history.steps["undo"][0]["label"], len(history.steps["undo"])] == [1, 100]


def test_a_step_is_near_only_on_its_own_page_of_its_own_tab():
    history = History({"undo": [step("Sheet"), step("Die", page="fight")]})
    places = [("fight", "first"), ("party", "first"), ("fight", "second")]
    assert [history.is_near(*place) for place in places] == [True, False, False]


def test_a_record_that_comes_or_goes_is_one_change():
    assert campaign_diffs.between({"a": {"b": 1}}, {}) == [(["a"], {"b": 1}, None)]
    assert campaign_diffs.between({}, {"a": {"b": 1}}) == [(["a"], None, {"b": 1})]

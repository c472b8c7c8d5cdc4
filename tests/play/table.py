"""A small campaign of each game, and a way to run one command after another on it."""

import copy

import pytest

from jteam.janus.example_fight import PEE_WEE, THRUDD
from jteam.play import crew, display_names, fight, party
from jteam.play.records import EMPTY, in_order
from jteam.storage import campaign_json_reader

WHEN = "2027-01-15 08:00"


class Table:
    """Each id is an attribute, in lower case. Every command must leave a sound campaign."""

    def __init__(self):
        self.campaign = EMPTY
        self.thrudd = self.do(party.add, "Thrudd", THRUDD, "opponent").key
        self.pee_wee = self.do(party.add, "Pee-Wee", PEE_WEE).key
        self.do(fight.join, self.thrudd, self.pee_wee)
        self.guard = self.do(fight.add_fighter, "Guard", 1).key
        self.mara = self.do(crew.add, "Mara", {"cool": 1, "tough": 2}, 6).key
        self.bo = self.do(crew.add, "Bo", {"Space": -1}, 2).key
        self.cook = self.do(crew.add, "Cook", {}, npc=True).key

    def do(self, command, *arguments, **named):
        before = copy.deepcopy(self.campaign)
        played = command(self.campaign, *arguments, **named)
        assert self.campaign == before, "no command changes a campaign in place"
        campaign_json_reader.check(played.campaign)
        self.campaign = played.campaign
        return played

    def log(self, command, *arguments, **named):
        """What a command writes in the log, as one list of lines."""
        facts = self.do(command, *arguments, **named).facts
        return [line for fact in facts for line in (fact.title, *fact.written())]

    def refuses(self, message, command, *arguments, **named):
        with pytest.raises(ValueError) as refusal:
            command(self.campaign, *arguments, **named)
        assert str(refusal.value) == message

    def sheet(self, key):
        return (self.campaign["characters"] | self.campaign["crew"])[key]

    def owed(self):
        called = display_names.crew(self.campaign)
        return [(called[due["member"]], due["move"]) for _, due in in_order(self.campaign["owed"])]


MISSING = "That is no longer here: it may have been changed in another tab."

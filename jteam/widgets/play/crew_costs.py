"""What the crew pays for: lifestyle as a game session opens, and downtime."""

from jteam import spacecrew
from jteam.fields import Choice
from jteam.saves import crew
from jteam.spacecrew.costs import LEVELS
from jteam.spacecrew.suffering import TRACKS
from jteam.widgets import controls
from jteam.widgets.play.screen import table_aid
from jteam.widgets.spacecrew import healing
from jteam.widgets.widget import FieldError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from jteam.saves.shapes import Record
    from jteam.widgets.play.crew import Crew

LEVEL = Choice("Lifestyle", [(str(level), str(level)) for level in LEVELS] + [("none", "Skip")])


class Costs:
    def __init__(self, screen: "Crew") -> None:
        self.screen = screen
        self.context = screen.context

    def _players(self) -> "list[tuple[str, Record]]":
        return [pair for pair in crew.aboard(self.screen.save) if not pair[1]["npc"]]

    def _due(self, key: str) -> int:
        level = self.screen.need("level." + key)
        if level == "none":
            return 0
        return spacecrew.lifestyle(int(level), crew.answers_for_npcs(self.screen.save, key)).total

    def do_lead(self, key: str) -> None:
        draft = self.context.draft
        draft.put(("ship", "leader"), key)
        draft.log(f"{draft.get('crew', key, 'name')} answers for the crew")
        self.context.say(draft.label)

    def do_start(self) -> None:
        draft, lines = self.context.draft, []
        for key, member in self._players():
            due = self._due(key)
            try:
                lines.append(crew.pay(draft, key, due) if due else f"{member['name']} pays nothing")
            except ValueError as error:
                advice = "Pick a lower level, or Skip and let the MC say what happens."
                raise FieldError(f"{error} {advice}", "level." + key) from None
        number = draft.get("ship", "sessions") + 1
        draft.put(("ship", "sessions"), number)
        draft.log(f"Start game session {number}", lines)
        self.screen.state["opening"] = ""
        self.context.tell(". ".join([draft.label] + lines) + ".")

    def session_view(self) -> object:
        screen, save = self.screen, self.screen.save
        players = self._players()
        leaders = len(players) > 1 and any(member["npc"] for _, member in crew.aboard(save))
        return [
            leaders
            and [
                controls.hint("Who answers for the crew, and so pays 1 more for its NPCs?"),
                controls.row(
                    [
                        controls.toggle(m["name"], f"lead|{k}", k == crew.leader(save))
                        for k, m in players
                    ]
                ),
            ],
            [
                controls.choices(
                    screen,
                    "level." + key,
                    f"{member['name']} pays {self._due(key)} of {member['credit']:,} credit",
                )
                for key, member in players
            ],
            controls.button(
                f"Pay and start session {save['ship']['sessions'] + 1}", "start", "primary"
            ),
            table_aid("Skip is for someone who is away or cannot pay: the rules leave that open."),
        ]

    def do_heal(self) -> None:
        screen, draft = self.screen, self.context.draft
        points = {track: screen.need(track) for track in TRACKS}
        try:
            healing.take_downtime(self.context, screen.chosen("patient"), points)
        except ValueError as error:
            raise FieldError(error.args[0], "downtime") from None
        screen.forget(*TRACKS)
        self.context.tell(". ".join([draft.label] + draft.entries[-1][1]) + ".")

    def downtime_view(self) -> object:
        screen = self.screen
        points = {track: screen.peek(track) for track in TRACKS}
        member = screen.save["crew"][screen.chosen("patient")]
        return [
            screen.member_select("patient"),
            controls.row([controls.stepper(screen, track, f"Heal {track}") for track in TRACKS]),
            None not in points.values() and healing.price(spacecrew.healing(**points)),
            controls.error(screen, "downtime"),
            controls.button(
                f"Pay and heal ({member['credit']:,} credit in hand)", "heal", "primary"
            ),
        ]

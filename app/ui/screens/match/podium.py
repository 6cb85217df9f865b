"""The end of a match: who won, who made the high scores, and a rematch."""

from collections.abc import Hashable

from app.controls.presses import Guard
from app.games.errors import RefusedError
from app.games.rules import Rules
from app.language import _, ngettext, pgettext
from app.play.names import shortened
from app.play.session import Session
from app.play.state import TableState
from app.ui import screens, theme
from app.ui.art.awards import Cup
from app.ui.art.chips import PlayerPile
from app.ui.art.lights import Rays
from app.ui.art.moments import confetti
from app.ui.drawing.brush import Widget
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import DataScreen
from app.ui.screens.chrome import room_of
from app.ui.screens.dialogs import Answer, above_answers, draw_answers
from app.ui.screens.sitting_down import go_to_table
from app.ui.widgets.awards import Medal, PodiumStep
from app.ui.widgets.basics import Panel, Text
from app.views.matches import MatchPlace, MatchState, spell_score
from hardware.patterns import Pattern

_LOWEST_STEP = 100
_WIDEST_STEP = 200
_ROW_HEIGHT = 44
_SERIES_HEIGHT = 20
_TALLEST_PILE = 12
# How high each place stands, between the lowest step and the highest.
_RISES = (1, 0.58, 0.3, 0.1, 0)


class PodiumScreen(DataScreen[TableState]):
    """The match stays at its table until this screen is left, so a power cut does not lose it."""

    name = "podium"
    keeps = 1
    arrival_guard = Guard.RESULT

    def __init__(self, host: Host, table: str) -> None:
        super().__init__(host)
        self.table_name = table
        self._visits = 0

    @property
    def match(self) -> MatchState:
        assert self.data.match
        return self.data.match

    @property
    def is_celebration(self) -> bool:
        return True

    def load(self, session: Session) -> TableState:
        state = session.sit(self.table_name)
        if not (state.match and state.match.over):
            raise RefusedError(_("No match has ended at this table."))
        return state

    def loaded(self) -> None:
        self._visits += 1
        if self._visits == 1 and self.is_celebration:
            self.host.play_sound("fanfare")
            self.host.flash(Pattern.BLACKJACK)

    def back(self) -> None:
        """Leaving the podium ends the match. Until it has loaded there is none to end."""
        if self._visits:
            self.act(
                lambda session: session.leave_match(),
                lambda state: self.host.go(screens.MenuScreen),
            )
        else:
            super().back()

    def draw(self, page: Page) -> None:
        self.draw_result(page)
        if self._visits == 1 and self.is_celebration:
            page.add(*confetti("confetti", page.box))

    def draw_result(self, page: Page) -> None:
        match, table = self.match, self.data.table
        answers = self.answers()
        series = self._series()
        height = (132 if page.is_portrait else 72) + (_SERIES_HEIGHT if series else 0)
        plaque, rest = room_of(page).cut_top(height, 6)
        stage = above_answers(page, rest, answers)
        _draw_rays(page, stage, match)
        rounds, title = match.rounds, table.shown_title
        self.frame(
            page, ngettext("{table}, {count} round", "{table}, {count} rounds", rounds, table=title)
        )
        with page.spoken_as(self._spoken()):
            _draw_podium(page, stage, match, table.rules)
            draw_answers(page, rest, answers)
            _draw_plaque(page, plaque, self._headline(), self.news(), series)

    def answers(self) -> list[Answer]:
        """A guest who has made the high scores is asked for a name before anything else."""
        for place in self.match.standings:
            if place.unnamed_score is not None:
                ask = self.opens(screens.ScoreNameScreen, place.unnamed_score, place.name)
                return [Answer("name", _("Your name"), ask, "primary", place.name), *self.ways_on()]
        return self.ways_on()

    def ways_on(self) -> list[Answer]:
        return [
            Answer("rematch", _("Rematch"), self._rematch, "ivory"),
            Answer("scores", _("High scores"), self.opens(screens.ScoresScreen, self.data)),
            Answer("main-menu", _("Main menu"), self.back),
        ]

    def _series(self) -> str:
        """The matches that each has won since this line-up began, the most first."""
        counted = [place for place in self.match.standings if place.series_wins is not None]
        counted.sort(key=lambda place: -(place.series_wins or 0))
        wins = " · ".join(
            f"{shortened(one.name, 12).rstrip()}: {one.series_wins}" for one in counted
        )
        return _("Series — {wins}", wins=wins) if counted else ""

    def _headline(self) -> str:
        winners = [place.name for place in self.match.standings if place.place == 1]
        if len(self.match.standings) == 1:
            return _("The match is over")
        if len(winners) == 1:
            return _("{name} wins!", name=winners[0])
        if len(winners) == 2:
            return _("{name} and {other} win!", name=winners[0], other=winners[1])
        return ngettext("{count} shares first place!", "{count} share first place!", len(winners))

    def news(self) -> str:
        listed = [place for place in self.match.standings if place.rank]
        if not listed:
            return ""
        name, rank = listed[0].name, listed[0].rank
        if rank == 1 and all(other.score < listed[0].score for other in listed[1:]):
            return _("A new record for {name}!", name=name)
        if len(listed) == 1:
            return _("{name} is number {rank} in the high scores.", name=name, rank=rank)
        return ngettext(
            "{count} player is in the high scores.",
            "{count} players are in the high scores.",
            len(listed),
        )

    def _spoken(self) -> str:
        places = [
            _(
                "Place {place}: {name}, {score}.",
                place=one.place,
                name=one.name,
                score=_score_words(one, self.data.table.rules),
            )
            for one in self.match.standings
        ]
        return " ".join(
            [f"{self._headline().removesuffix('!')}!", *places, self.news(), self._series()]
        )

    def _rematch(self) -> None:
        self.act(
            lambda session: session.rematch(), lambda state: go_to_table(self.host, state.table)
        )


def _draw_plaque(page: Page, box: Box, headline: str, news: str, series: str) -> None:
    width = page.lettering.width
    widest = max(width(headline, 34, bold=True), width(news, 18), width(series, theme.SMALL))
    plaque = box.at_most(max(widest + 64, 300))
    words = plaque.inset(12, 2)
    page.add(Panel(plaque, theme.SHEET, theme.GOLD))
    if series:
        words, below = words.cut_bottom(_SERIES_HEIGHT * (2 if page.is_portrait else 1), 0)
        page.add(Text(below, series, theme.SMALL, theme.MUTED, elide=True))
    if news:
        words, below = words.cut_bottom(48 if page.is_portrait else 25, 0)
        page.add(Text(below, news, 18, elide=True))
    page.add(Text(words, headline, 34, theme.HEADING, bold=True, elide=True))


def _draw_rays(page: Page, room: Box, match: MatchState) -> None:
    """Light behind the winner's cup. It reaches beyond the room, so it is drawn first."""
    steps = _places(page, room, match)[0]
    pose = Pose(steps[0].centre[0], steps[0].y - 44, 1.15)
    dawn = pose._replace(scale=0.2, angle=-90, opacity=0)
    rays = Rays(theme.GOLD, 14)
    page.add(Sprite("rays", rays, pose, enters_from=dawn, slowness=4, delay=len(steps)))


def _draw_podium(page: Page, room: Box, match: MatchState, rules: Rules) -> None:
    """The steps rise from the last place to the first. In portrait only three have one."""
    steps, rows = _places(page, room, match)
    for at, (box, place) in enumerate(zip(steps, match.standings, strict=False)):
        _draw_step(page, box, place, match, rules, delay=len(steps) - 1 - at)
    for box, place in zip(rows, match.standings[len(steps) :], strict=True):
        medal, rest = box.inset(12, 0).cut_left(30)
        name, score = rest.cut_right(150)
        page.add(
            Panel(box, edge=theme.EDGE),
            Panel(box.inset(0, 8).cut_left(5)[0], theme.PLAYERS[place.seat], radius=2),
            Medal(*medal.centre, place.place, 14),
            Text(name, place.name, bold=True, align="left", elide=True),
            Text(score, _score_words(place, rules), align="right"),
        )


def _places(page: Page, room: Box, match: MatchState) -> tuple[list[Box], list[Box]]:
    """The steps, with the best in the middle and the others to either side, and the rows below."""
    standing = match.standings[: 3 if page.is_portrait else None]
    listed = len(match.standings) - len(standing)
    stage, below = room.cut_bottom(listed * (_ROW_HEIGHT + 6), 0)
    stage = stage.at_most(_WIDEST_STEP * len(standing), 380)
    columns = stage.columns(len(standing), 6)
    order = sorted(range(len(standing)), key=lambda at: -at if at % 2 else at)
    highest = stage.height - 66 * _cup_scale(page)
    steps = []
    for at, place in enumerate(standing):
        height = _LOWEST_STEP + (highest - _LOWEST_STEP) * _RISES[place.place - 1]
        steps.append(columns[order.index(at)].cut_bottom(round(height))[1])
    return steps, below.band(6, below.height - 6).rows(listed, 6)


def _cup_scale(page: Page) -> float:
    return 1.9 if page.is_portrait else 1.25


def _draw_step(
    page: Page, box: Box, place: MatchPlace, match: MatchState, rules: Rules, delay: float
) -> None:
    def rise(part: Hashable, widget: Widget) -> Sprite:
        sunk = Pose(0, 40, opacity=0)
        return Sprite((place.player.id, part), widget, Pose(0, 0), enters_from=sunk, delay=delay)

    is_first, colour = place.place == 1, theme.PLAYERS[place.seat]
    face = box.inset(4, 0).band(12, box.height - 16).at_most(height=128 if is_first else 104)
    medal, words = face.cut_top(face.height * 0.38, 0)
    name, score = words.rows(2, 0)
    size = 28 if is_first else theme.BODY
    page.add(
        rise("step", PodiumStep(box, place.place)),
        rise("colour", Panel(box.inset(1, 0).cut_bottom(6)[1], colour, radius=3)),
        rise("medal", Medal(*medal.centre, place.place, 21 if is_first else 16)),
        rise("name", Text(name, place.name, size, bold=True, elide=True)),
        rise("score", _score_text(score, place, rules, size)),
    )
    if is_first:
        prize: Widget = Cup()
        top = Pose(box.centre[0], box.y, _cup_scale(page))
    elif chips := pile_heights(match)[place.seat]:
        prize, top = PlayerPile(colour, chips), Pose(box.centre[0], box.y - 15, 0.9)
    else:
        return
    high = top._replace(y=top.y - 60, opacity=0)
    page.add(Sprite((place.player.id, "prize"), prize, top, enters_from=high, delay=delay + 1))


def pile_heights(match: MatchState) -> dict[int, int]:
    """By seat, the chips in each pile: in proportion, and always fewer for a lower score."""
    scores = sorted({place.score for place in match.standings if not place.out}, reverse=True)
    heights: dict[int, int] = {}
    for score in filter(None, scores):
        most = min(heights.values(), default=_TALLEST_PILE + 1) - 1
        heights[score] = max(1, min(most, round(_TALLEST_PILE * score / scores[0])))
    return {place.seat: heights.get(place.score, 0) for place in match.standings}


def _score_text(box: Box, place: MatchPlace, rules: Rules, size: float) -> Text:
    colour = theme.GOLD if place.place == 1 else theme.HEADING
    return Text(box, _score_words(place, rules), size, colour, bold=place.place == 1)


def _score_words(place: MatchPlace, rules: Rules) -> str:
    return pgettext("of a match", "Out") if place.out else spell_score(rules, place.score)

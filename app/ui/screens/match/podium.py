"""The end of a match: who won, who made the high scores, and a rematch."""

from app.controls.presses import Guard
from app.games.errors import RefusedError
from app.language import _, ngettext
from app.play.session import Session
from app.play.state import TableState
from app.ui import screens, theme
from app.ui.art.moments import confetti
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import DataScreen
from app.ui.screens.chrome import room_of
from app.ui.screens.dialogs import Answer, above_answers, draw_answers
from app.ui.screens.match.steps import draw_podium, draw_rays
from app.ui.screens.sitting_down import go_to_table
from app.ui.widgets.basics import Panel, Text
from app.views.matches import MatchState
from hardware.patterns import Pattern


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

    def load(self, session: Session) -> TableState:
        state = session.sit(self.table_name)
        if not (state.match and state.match.over):
            raise RefusedError(_("No match has ended at this table."))
        return state

    def loaded(self) -> None:
        self._visits += 1
        if self._visits == 1:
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
        match, table = self.match, self.data.table
        answers = self._answers()
        plaque, rest = room_of(page).cut_top(132 if page.is_portrait else 72, 6)
        stage = above_answers(page, rest, answers)
        draw_rays(page, stage, match)
        rounds, title = match.rounds, table.shown_title
        self.frame(
            page, ngettext("{table}, {count} round", "{table}, {count} rounds", rounds, table=title)
        )
        draw_podium(page, stage, match, table.rules)
        draw_answers(page, rest, answers)
        _draw_plaque(page, plaque, self._headline(), self._news())
        if self._visits == 1:
            page.add(*confetti("confetti", page.box))

    def _answers(self) -> list[Answer]:
        places, table = self.match.standings, self.data.table.name
        ranks = frozenset(place.rank for place in places if place.rank)
        scores = self.opens(screens.ScoresScreen, table, self.match.rounds, ranks)
        answers = [
            Answer("rematch", _("Rematch"), self._rematch, "ivory"),
            Answer("scores", _("High scores"), scores),
            Answer("main-menu", _("Main menu"), self.back),
        ]
        for place in places:
            if place.unnamed_score is not None:
                guest = place.name
                ask = self.opens(screens.ScoreNameScreen, place.unnamed_score, guest)
                return [Answer("name", _("Your name"), ask, "primary", guest), *answers]
        return answers

    def _headline(self) -> str:
        winners = [place.name for place in self.match.standings if place.place == 1]
        if len(self.match.standings) == 1:
            return _("The match is over")
        if len(winners) == 1:
            return _("{name} wins!", name=winners[0])
        if len(winners) == 2:
            return _("{name} and {other} win!", name=winners[0], other=winners[1])
        return ngettext("{count} shares first place!", "{count} share first place!", len(winners))

    def _news(self) -> str:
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

    def _rematch(self) -> None:
        self.act(
            lambda session: session.rematch(), lambda state: go_to_table(self.host, state.table)
        )


def _draw_plaque(page: Page, box: Box, headline: str, news: str) -> None:
    width = max(page.lettering.width(headline, 34, bold=True), page.lettering.width(news, 18))
    plaque = box.at_most(max(width + 64, 300))
    words = plaque.inset(12, 2)
    page.add(Panel(plaque, theme.SHEET, theme.GOLD))
    if news:
        words, below = words.cut_bottom(48 if page.is_portrait else 25, 0)
        page.add(Text(below, news, 18, elide=True))
    page.add(Text(words, headline, 34, theme.HEADING, bold=True, elide=True))

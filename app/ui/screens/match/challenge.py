"""Challenges: choosing one, starting it, its result, and the hands that left the chart."""

from typing import NamedTuple

from app.coach.spots import value_label
from app.games.challenges import LAST_NUMBER, MOST_STARS, Departure
from app.games.hand import Hand
from app.games.money import dollars
from app.games.moves import move_label
from app.language import _, ngettext, pgettext
from app.play.session import Session
from app.play.state import TableState
from app.ui import screens, theme
from app.ui.art.awards import Star
from app.ui.art.cards import CARD, INDEX_WIDTH, CardFace
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import FILL, Box, Share
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import DataScreen, Screen
from app.ui.screens.dialogs import Answer, draw_answers
from app.ui.screens.keyboard import TypingScreen
from app.ui.screens.match.podium import PodiumScreen
from app.ui.screens.paging import Pager
from app.ui.screens.sheets import Figure, draw_figure, draw_sheet
from app.ui.screens.sitting_down import go_to_table
from app.ui.widgets.basics import Panel, Text
from app.views.matches import ChallengeState, HighScore, challenge_title, match_news

_STAR_SIZE = 100


class Record(NamedTuple):
    """The player's next challenge and stars, and the best score of the one that is shown."""

    next: int
    stars: dict[int, int | None]
    best: HighScore | None


class ChallengesScreen(TypingScreen, DataScreen[Record]):
    """Takes any challenge's number. It shows the player's next until a digit is typed."""

    name = "challenges"
    _typed = ""

    @property
    def _number(self) -> int:
        return int(self._typed or self.data.next)

    def load(self, session: Session) -> Record:
        following = session.challenges.next()
        scores = session.scores.challenge_list(int(self._typed or following.number)).scores
        return Record(following.number, following.tried, next(iter(scores), None))

    def type(self, text: str) -> None:
        if text == "\n":
            number = int(self._typed) if self._typed else None
            self.host.go(StartChallengeScreen, number)
            return
        if text == "\b":
            self._typed = self._typed[:-1]
        else:
            digits = self._typed + "".join(char for char in text if char in "0123456789")
            self._typed = digits.lstrip("0")[: len(str(LAST_NUMBER))]
        self.reload(blocks=False)

    def draw(self, page: Page) -> None:
        # This wording is also the title of the challenges' table.
        title = pgettext("table Challenge", "Challenge")
        room = self.frame(page, title).at_most(720, 660).inset(0, 6)
        sheet, pad = page.split(room, [FILL, FILL], 20)
        prompt, field, stars, best = sheet.inset(20, 12).rows([Share(1.5), 60, 44, FILL], 6)
        words = _("Ten rounds, with the same cards for everyone. Type a friend’s number.")
        draw_sheet(page, sheet)
        page.add(
            Text(prompt, words),
            Panel(field, theme.BAR, theme.EDGE),
            Text(field, str(self._number), theme.HUGE, theme.HEADING, bold=True),
        )
        earned = self.data.stars.get(self._number)
        if earned is not None:
            _draw_stars(page, stars, earned)
        else:
            is_begun = self._number in self.data.stars
            words = _("Under way") if is_begun else _("Your first try is ranked")
            page.add(Text(stars, words, theme.SMALL, theme.MUTED))
        words = _("No score yet")
        if top := self.data.best:
            words = _("Best: {score} by {name}", score=dollars(top.score), name=top.name)
        page.add(Text(best, words, elide=True))
        self.draw_digits(page, pad, _("Play"))


class StartChallengeScreen(DataScreen[TableState]):
    """Starts a challenge, by default the player's next, and gives way to its table.

    It shows only if working out par takes a moment.
    """

    name = "start-challenge"

    def __init__(self, host: Host, number: int | None = None) -> None:
        super().__init__(host)
        self._number = number

    def load(self, session: Session) -> TableState:
        return session.start_challenge(self._number)

    def loaded(self) -> None:
        go_to_table(self.host, self.data.table)

    def draw(self, page: Page) -> None:
        self.draw_waiting(page)


class ChallengeResultScreen(PodiumScreen):
    """A challenge's podium: the stars, and the score beside par and the best."""

    name = "challenge-result"

    @property
    def challenge(self) -> ChallengeState:
        assert self.match.challenge
        return self.match.challenge

    @property
    def is_celebration(self) -> bool:
        """A record counts only with a star, since any first score is one."""
        stars = self.challenge.stars
        return stars == MOST_STARS or (stars > 0 and self.match.standings[0].rank == 1)

    def draw_result(self, page: Page) -> None:
        challenge, (place,) = self.challenge, self.match.standings
        room = self.frame(page, challenge_title(challenge.number))
        sheet = draw_answers(page, room, self.answers()).at_most(720, 520)
        draw_sheet(page, sheet)
        stars, verdict, figures, news = sheet.inset(12, 8).rows([Share(1.3), 56, FILL, 44], 0)
        _draw_stars(page, stars.at_most(height=_STAR_SIZE * 1.2), challenge.stars)
        shown = [
            Figure(_("Your score"), dollars(place.score), theme.HEADING),
            Figure(_("Par, by the chart"), dollars(challenge.par)),
        ]
        if challenge.best:
            shown.append(Figure(_("Best so far"), dollars(challenge.best.score), theme.GOLD))
        page.add(Text(verdict, self._verdict(), theme.TITLE, theme.HEADING, bold=True))
        for box, figure in zip(figures.columns(len(shown)), shown, strict=True):
            draw_figure(page, box, figure, 32)
        ranking = self.news() if challenge.is_ranked else _("Only a first try is ranked.")
        words = " ".join(filter(None, (match_news(self.match, self.data.table.rules), ranking)))
        page.add(Text(news, words, 17, theme.MUTED, elide=True))

    def ways_on(self) -> list[Answer]:
        ways = [Answer("next", _("Next challenge"), self.opens(StartChallengeScreen), "ivory")]
        if self.challenge.mistakes:
            review = self.opens(ChallengeReviewScreen, self.challenge)
            ways.append(Answer("review", _("See mistakes"), review))
        if self.challenge.best:
            scores = self.opens(screens.ScoresScreen, self.data)
            ways.append(Answer("scores", _("High scores"), scores))
        return ways

    def _verdict(self) -> str:
        if not (count := len(self.challenge.mistakes)):
            return _("Every move was the chart’s!")
        return ngettext(
            "{count} move differed from the chart.", "{count} moves differed from the chart.", count
        )


class ChallengeReviewScreen(Screen):
    """Each hand where the player left the chart."""

    name = "challenge-review"

    def __init__(self, host: Host, challenge: ChallengeState) -> None:
        super().__init__(host)
        self._challenge, self._pager = challenge, Pager()

    def draw(self, page: Page) -> None:
        room = self.frame(page, _("Where you left the chart"))
        again = self.opens(StartChallengeScreen, self._challenge.number)
        room, answers = room.cut_bottom(theme.SMALLEST_TARGET)
        numbered = list(enumerate(self._challenge.mistakes))
        self._pager.fill(page, room, numbered, self._draw_mistake, height=112, width=340)
        ways = [
            Answer("done", _("Done"), self.back, "primary"),
            Answer("again", _("Try again"), again),
        ]
        draw_answers(page, answers, ways, theme.SMALLEST_TARGET)

    def _draw_mistake(self, page: Page, box: Box, numbered: tuple[int, Departure]) -> None:
        at, mistake = numbered
        draw_sheet(page, box)
        heading, rest = box.inset(12, 6).cut_top(24, 2)
        cards, moves = rest.cut_right(rest.width * 0.5)
        made, best = moves.rows(2, 0)
        total = Hand.of(mistake.cards).total
        words = _(
            "Round {number}: {total} against {upcard}",
            number=mistake.round,
            total=total,
            upcard=value_label(mistake.upcard),
        )
        page.add(
            Text(heading, words, theme.SMALL, theme.MUTED, align="left"),
            Text(
                made, _("You: {move}", move=move_label(mistake.move)), 17, theme.BAD, align="left"
            ),
            Text(
                best,
                _("Chart: {move}", move=move_label(mistake.best)),
                17,
                theme.GOLD,
                bold=True,
                align="left",
            ),
        )
        scale = min(cards.height / CARD.height, 0.55)
        width, y = CARD.width * scale, cards.centre[1]
        step = min(INDEX_WIDTH * scale * 1.3, (cards.width - 2 * width - 8) / len(mistake.cards))
        places = [cards.x + width / 2 + step * index for index in range(len(mistake.cards))]
        places.append(cards.right - width / 2)
        with page.spoken_as():
            for index, card in enumerate((*mistake.cards, mistake.upcard)):
                face = CardFace(card, self.host.preferences.four_colour)
                page.add(Sprite((at, index), face, Pose(places[index], y, scale)))


def _draw_stars(page: Page, box: Box, earned: int) -> None:
    scale, (x, y) = box.height / _STAR_SIZE / 1.1, box.centre
    words = _("{stars} of {most} stars", stars=earned, most=MOST_STARS)
    with page.spoken_as(words):
        for at in range(MOST_STARS):
            pose = Pose(x + (at - 1) * _STAR_SIZE * scale * 1.1, y, scale)
            start = pose._replace(scale=scale / 4, opacity=0) if at < earned else None
            page.add(Sprite(("star", at), Star(at < earned), pose, enters_from=start, delay=at))

"""Draws the standings of a finished match as a podium."""

from collections.abc import Hashable

from app.games.rules import Rules
from app.language import pgettext
from app.ui import theme
from app.ui.art.chips import ChipStack
from app.ui.art.cup import Cup
from app.ui.art.lights import Rays
from app.ui.drawing.brush import Widget
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.widgets.awards import Medal, PodiumStep
from app.ui.widgets.basics import Panel, Text
from app.views.matches import MatchPlace, MatchState, spell_score

_LOWEST_STEP = 100
_WIDEST_STEP = 200
_ROW_HEIGHT = 44
# How high each place stands, between the lowest step and the highest.
_RISES = (1, 0.58, 0.3, 0.1, 0)


def draw_rays(page: Page, room: Box, match: MatchState) -> None:
    """Light behind the winner's cup. It reaches beyond the room, so it is drawn first."""
    steps = _places(page, room, match)[0]
    pose = Pose(steps[0].centre[0], steps[0].y - 44, 1.15)
    dawn = pose._replace(scale=0.2, angle=-90, opacity=0)
    rays = Rays(theme.GOLD, 14)
    page.add(Sprite("rays", rays, pose, enters_from=dawn, slowness=4, delay=len(steps)))


def draw_podium(page: Page, room: Box, match: MatchState, rules: Rules) -> None:
    """The steps rise from the last place to the first. In portrait only three have one."""
    steps, rows = _places(page, room, match)
    for at, (box, place) in enumerate(zip(steps, match.standings, strict=False)):
        _draw_step(page, box, place, match, rules, delay=len(steps) - 1 - at)
    for box, place in zip(rows, match.standings[len(steps) :], strict=True):
        medal, rest = box.inset(12, 0).cut_left(30)
        name, score = rest.cut_right(150)
        page.add(
            Panel(box, edge=theme.EDGE),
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

    is_first = place.place == 1
    face = box.inset(4, 0).band(12, box.height - 16).at_most(height=128 if is_first else 104)
    medal, words = face.cut_top(face.height * 0.38, 0)
    name, score = words.rows(2, 0)
    size = 28 if is_first else theme.BODY
    page.add(
        rise("step", PodiumStep(box, place.place)),
        rise("medal", Medal(*medal.centre, place.place, 21 if is_first else 16)),
        rise("name", Text(name, place.name, size, bold=True, elide=True)),
        rise("score", _score_text(score, place, rules, size)),
    )
    if is_first:
        prize: Widget = Cup()
        top = Pose(box.centre[0], box.y, _cup_scale(page))
    elif place.score and not match.by_wins:
        prize, top = ChipStack(place.score), Pose(box.centre[0], box.y - 15, 0.9)
    else:
        return
    high = top._replace(y=top.y - 60, opacity=0)
    page.add(Sprite((place.player.id, "prize"), prize, top, enters_from=high, delay=delay + 1))


def _score_text(box: Box, place: MatchPlace, rules: Rules, size: float) -> Text:
    colour = theme.GOLD if place.place == 1 else theme.HEADING
    return Text(box, _score_words(place, rules), size, colour, bold=place.place == 1)


def _score_words(place: MatchPlace, rules: Rules) -> str:
    return pgettext("of a match", "Out") if place.out else spell_score(rules, place.score)

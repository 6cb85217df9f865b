"""A player's badges: all of them, each with what earns it, and the news of a new one."""

from functools import partial
from typing import Any

from app.language import _, listed, ngettext
from app.play.session import Session
from app.ui import theme
from app.ui.art.badges import PlacedBadge
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import DataScreen
from app.ui.screens.paging import Pager
from app.ui.widgets.basics import Panel, Text
from app.views.badges import BADGES, Badge, NewBadge
from app.views.players import Player


def announce_badges(host: Host) -> None:
    """Show any badge that is new, over the top bar. It takes no press, and the next one ends it."""

    def show(news: list[NewBadge]) -> None:
        if not news:
            return
        words = ngettext(
            "New badge for {name}: {titles}",
            "New badges for {name}: {titles}",
            len(news),
            name=news[0].player.name,
            titles=listed(new.badge.title for new in news),
        )
        host.toast(words, partial(PlacedBadge.of, news[-1].badge))

    host.ask(lambda session: session.badges.take_news(), show, blocks=False)


def count_words(earned: frozenset[str]) -> str:
    count = sum(badge.key in earned for badge in BADGES)
    return _("{number} of {total}", number=count, total=len(BADGES))


class BadgesScreen(DataScreen[frozenset[str]]):
    """Those that have been earned come first."""

    name = "badges"

    def __init__(self, host: Host, player: Player) -> None:
        super().__init__(host)
        self._player = player
        self._pager = Pager()

    def load(self, session: Session) -> frozenset[str]:
        return session.badges.earned(self._player.id)

    def draw(self, page: Page) -> None:
        small_print = _(
            "Tables that players have made earn none. A good play counts only without a hint."
        )
        room = self.frame(page, _("Badges: {count}", count=count_words(self.data)))
        remark, room = room.cut_top(page.text_height(small_print, room.width, theme.SMALL), 6)
        page.add(Text(remark, small_print, theme.SMALL, theme.MUTED))
        in_order = sorted(BADGES, key=lambda badge: badge.key not in self.data)
        self._pager.fill(page, room, in_order, self._draw_badge, height=90, width=330)

    def _draw_badge(self, page: Page, box: Box, badge: Badge[Any]) -> None:
        is_earned = badge.key in self.data
        medal, words = box.inset(8, 2).cut_left(80, 8)
        height = page.text_height(badge.goal, words.width, theme.SMALL)
        title, goal = words.at_most(height=26 + height).cut_top(26, 0)
        name = listed([badge.title, _("Earned")]) if is_earned else badge.title
        with page.spoken_as(name, badge.goal):
            page.add(
                Panel(box, edge=theme.EDGE if is_earned else None),
                PlacedBadge.of(badge, medal, is_earned),
                Text(
                    title,
                    badge.title,
                    theme.BODY,
                    theme.HEADING if is_earned else theme.MUTED,
                    bold=True,
                    align="left",
                ),
                Text(
                    goal,
                    badge.goal,
                    theme.SMALL,
                    theme.TEXT if is_earned else theme.MUTED,
                    align="left",
                ),
            )

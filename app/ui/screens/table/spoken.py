"""A round of blackjack for the ear. Like the felt, it knows only what events have shown."""

from collections.abc import Container, Iterable, Sequence

from app.games import events
from app.games.cards import Card, card_name, rank_name
from app.games.events import DEALER, Event
from app.games.hand import Hand
from app.games.money import dollars
from app.games.moves import Move
from app.games.narration import headline, say, verdict
from app.games.scene import Scene
from app.language import N_, _, listed

_RANKS = {"A": N_("ace"), "J": N_("jack"), "Q": N_("queen"), "K": N_("king")}


def event_words(event: Event, scene: Scene, names: Sequence[str], bots: Container[int]) -> str:
    """What to say as an event is shown. It leaves out what the player knows, or is soon told."""
    is_alone = len(names) == 1
    match event:
        case events.Seated() | events.HoleDealt() | events.Settled():
            return ""
        case events.Moved(seat=seat, move=Move.HIT | Move.STAY | Move.DECLINE) if seat not in bots:
            return ""
        case events.Dealt(seat, position, card) if is_alone and seat != DEALER:
            if _is_unsplit(scene, seat):
                return _("You get {card}.", card=card_name(card))
            hand = _("Hand {number}", number=position + 1)
            return _("{name} gets {card}.", name=hand, card=card_name(card))
        case events.Ended(0, 0, "bust" | "blackjack") if is_alone and _is_unsplit(scene, 0):
            return ""
    return say(event, scene, names) or ""


def turn_words(scene: Scene, names: Sequence[str], seat: int, position: int) -> str:
    """What a player needs to know to make a move."""
    hands, total = scene.seats[seat].hands, total_words(scene.hand(seat, position))
    words = [_("{name} has {total}.", name=names[seat], total=total)]
    if len(names) == 1:
        words = [_("You have {total}.", total=total)]
    if len(hands) > 1:
        words.insert(0, _("Hand {number} of {hands}.", number=position + 1, hands=len(hands)))
    return " ".join([*words, *map(upcard_words, scene.dealer.cards[:1])])


def result_words(scene: Scene, names: Sequence[str]) -> str:
    settled = [seat.settled for seat in scene.seats if seat.settled]
    if len(names) == 1:
        return " ".join(f"{headline(one)}. {verdict(one, scene)}" for one in settled)
    results = (
        _("{name}: {result}.", name=names[one.seat], result=headline(one)) for one in settled
    )
    return " ".join([dealer_words(scene), *results])


def dealer_words(scene: Scene) -> str:
    dealer = scene.dealer
    if not dealer.cards or scene.hole_down:
        return ""
    if dealer.ending == "bust":
        return _("The dealer busts with {total}.", total=dealer.total)
    if dealer.ending == "blackjack":
        return _("The dealer has blackjack.")
    return _("The dealer has {total}.", total=total_words(dealer))


def table_words(scene: Scene, names: Sequence[str]) -> str:
    """Every card and bet on the table."""
    words = []
    for name, seat in zip(names, scene.seats, strict=False):
        for hand in seat.hands:
            if hand.cards:
                words.append(_("{name} has {total}.", name=name, total=_named(hand.cards)))
            if hand.bet:
                words.append(_("The bet is {amount}.", amount=dollars(hand.bet)))
    if scene.dealer.cards:
        words.append(_("The dealer has {total}.", total=_named(scene.dealer.cards)))
    return " ".join([*words, _("One card is face down.") if scene.hole_down else ""])


def question_words(cards: Sequence[Card], upcard: Card | None) -> str:
    """A drill's hand, as bare cards."""
    hand = _("You have {total}.", total=listed(map(rank_words, cards)))
    return f"{hand} {upcard_words(upcard)}" if upcard else hand


def upcard_words(card: Card) -> str:
    return _("The dealer shows {rank}.", rank=rank_words(card))


def total_words(hand: Hand) -> str:
    if hand.ace_waiting and len(hand.cards) == 1:
        return rank_words("A")
    if hand.ace_waiting:
        return _("{total} and an ace", total=hand.total - 1)
    return _("soft {total}", total=hand.total) if hand.soft else str(hand.total)


def rank_words(card: Card) -> str:
    return _(_RANKS[card[0]]) if card[0] in _RANKS else rank_name(card)


def _named(cards: Iterable[Card]) -> str:
    return listed(map(card_name, cards))


def _is_unsplit(scene: Scene, seat: int) -> bool:
    return len(scene.seats[seat].hands) == 1

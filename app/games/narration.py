"""A round in words, for the felt, the terminal and the history alike."""

from collections.abc import Sequence

from app.games import events
from app.games.cards import card_name
from app.games.dice import Call, Roll
from app.games.events import DEALER, Event, Outcome, Settled
from app.games.hand import Ending, Hand, SideBet
from app.games.money import coins, dollars
from app.games.moves import Move
from app.games.scene import Scene
from app.games.side_bets import SIDE_BETS
from app.language import N_, _, ngettext

_OUTCOME_LABELS: dict[Outcome, str] = {
    "blackjack": N_("Blackjack"),
    "win": N_("Win"),
    "tie": N_("Tie"),
    "loss": N_("Loss"),
    "bust": N_("Bust"),
    "surrender": N_("Surrender"),
    "void": N_("Void"),
}

_OUTCOMES_WORTH_NAMING = {("blackjack", "win"), ("bust", "loss"), ("surrender", "loss")}
_MOVES = {
    Move.HIT: N_("{name} hits."),
    Move.STAY: N_("{name} stays."),
    Move.DOUBLE: N_("{name} doubles."),
    Move.SPLIT: N_("{name} splits."),
    Move.SURRENDER: N_("{name} surrenders."),
    Move.INSURE: N_("{name} takes insurance."),
    Move.DECLINE: N_("{name} declines insurance."),
    Move.ACE_LOW: N_("{name} fixes the ace as 1."),
    Move.ACE_HIGH: N_("{name} fixes the ace as 11."),
}
_TALLIES = {
    ("won",): N_("Hands: {won} won."),
    ("lost",): N_("Hands: {lost} lost."),
    ("tied",): N_("Hands: {tied} tied."),
    ("won", "lost"): N_("Hands: {won} won, {lost} lost."),
    ("won", "tied"): N_("Hands: {won} won, {tied} tied."),
    ("lost", "tied"): N_("Hands: {lost} lost, {tied} tied."),
    ("won", "lost", "tied"): N_("Hands: {won} won, {lost} lost, {tied} tied."),
}
_CALLS = {
    Call.UNDER: N_("{first} and {second} make {total}. The bet was on under."),
    Call.SEVEN: N_("{first} and {second} make {total}. The bet was on seven."),
    Call.OVER: N_("{first} and {second} make {total}. The bet was on over."),
}


def outcome_label(outcome: Outcome) -> str:
    return _(_OUTCOME_LABELS[outcome])


def say(event: Event, scene: Scene, names: Sequence[str]) -> str | None:
    """A sentence for an event that `scene` has just applied, or None if it needs none."""
    if getattr(event, "seat", DEALER) == DEALER:
        return _say_of_dealer(event, scene) or remark(event, scene)
    return _say_of_player(event, scene, names) or remark(event, scene)


def _say_of_dealer(event: Event, scene: Scene) -> str | None:
    match event:
        case events.Dealt(card=card):
            return _("The dealer gets {card}.", card=card_name(card))
        case events.HoleDealt():
            return _("The dealer takes a card face down.")
        case events.HoleShown(card):
            return _("The dealer turns over {card}.", card=card_name(card))
        case events.Ended(ending="bust"):
            return _("The dealer busts with {total}.", total=scene.dealer.total)
        case events.Ended(ending="blackjack"):
            return _("The dealer has blackjack.")
    return None


def _say_of_player(event: Event, scene: Scene, names: Sequence[str]) -> str | None:
    match event:
        case events.Seated(seat, bet, side_bets) if bet:
            main = _("{name} bets {amount}.", name=names[seat], amount=dollars(bet))
            return " ".join([main, *map(_side_stake, side_bets)])
        case events.SideBetSettled(seat, side_bet):
            return _side_result(side_bet, names[seat])
        case events.Dealt(seat=seat, card=card):
            return _("{name} gets {card}.", name=names[seat], card=card_name(card))
        case events.Moved(seat=seat, move=move):
            return _(_MOVES[move], name=names[seat])
        case events.Ended(seat, position, "bust"):
            total = scene.hand(seat, position).total
            return _("{name} busts with {total}.", name=names[seat], total=total)
        case events.Ended(seat=seat, ending="blackjack"):
            return _("{name} has blackjack.", name=names[seat])
        case Settled(seat=seat):
            result = _("{name}: {result}.", name=names[seat], result=headline(event))
            return f"{result} {verdict(event, scene)}"
    return None


def _side_stake(side_bet: SideBet) -> str:
    title, amount = SIDE_BETS[side_bet.name].title, dollars(side_bet.stake)
    return _("{amount} more goes on “{side_bet}”.", amount=amount, side_bet=title)


def _side_result(side_bet: SideBet, name: str) -> str:
    kind = SIDE_BETS[side_bet.name]
    values = {"name": name, "side_bet": kind.title, "amount": dollars(abs(side_bet.net))}
    if side_bet.line is None:
        return _("{name} loses {amount} on “{side_bet}”.", **values)
    line = kind.line_label(side_bet.line)
    return _("{line}! {name} wins {amount} on “{side_bet}”.", line=line, **values)


def remark(event: Event, scene: Scene) -> str | None:
    """A sentence for what the cards alone do not show."""
    match event:
        case events.Shuffled(discards_only=True):
            return _("The shoe is empty, so the discards are shuffled.")
        case events.Shuffled():
            return _("The dealer shuffles.")
        case events.Peeked():
            return _("The dealer peeks: no blackjack.")
        case events.AceDropped(seat=seat) if seat == DEALER:
            return _("The dealer’s ace drops from 11 to 1.")
        case events.AceDropped():
            return _("The ace drops from 11 to 1.")
        case events.SideBetSettled(side_bet=SideBet(name, line=str(line), net=net)):
            label = SIDE_BETS[name].line_label(line)
            return _("{line}! The side bet wins {amount}.", line=label, amount=dollars(net))
        case events.Ended(seat, position, ending):
            return _ending_remark(ending, scene.hand(seat, position), seat == DEALER)
    return None


def _ending_remark(ending: Ending, hand: Hand, is_dealer: bool) -> str | None:
    match ending:
        case "limit" if is_dealer:
            return ngettext(
                "{count} card is the limit: the dealer stays.",
                "{count} cards is the limit: the dealer stays.",
                len(hand.cards),
            )
        case "limit":
            return ngettext(
                "{count} card is the limit: the hand stays.",
                "{count} cards is the limit: the hand stays.",
                len(hand.cards),
            )
        case "charlie":
            return ngettext(
                "{count} card without a bust: a Charlie!",
                "{count} cards without a bust: a Charlie!",
                len(hand.cards),
            )
        case "21":
            return _("21 stays by itself.")
        case "split ace":
            return _("A split ace gets one card.")
    return None


def result_words(settled: Settled) -> str:
    """A seat's result without its amount."""
    if settled.is_even_money:
        return _("Even money")
    if settled.insurance_net > 0 and settled.result == "tie":
        return _("Insured: broke even")
    outcome = settled.hands[0].outcome
    # Insurance can turn the result against the hand's own outcome.
    agrees = len(settled.hands) == 1 and (outcome, settled.result) in _OUTCOMES_WORTH_NAMING
    if settled.is_void or agrees:
        return outcome_label(outcome)
    return _("Dealer wins") if settled.result == "loss" else outcome_label(settled.result)


def headline(settled: Settled) -> str:
    """A seat's result in a word or three, such as "Win +$10". It leaves side bets out."""
    words, net = result_words(settled), settled.main_net
    return _with_amount(words, dollars(net, signed=True)) if net else words


def verdict(settled: Settled, scene: Scene) -> str:
    """Why a seat's result is what it is, and what its side bets came to."""
    reason, side_net = _main_verdict(settled, scene), settled.side_net
    if not side_net:
        return reason
    side_bets = _("On the side: {amount}.", amount=dollars(side_net, signed=True))
    return f"{reason} {side_bets}"


def _main_verdict(settled: Settled, scene: Scene) -> str:
    if settled.is_void:
        return _("The cards ran out, so every stake returns.")
    if settled.is_even_money:
        return _("An insured blackjack wins its bet either way.")
    hands = scene.seats[settled.seat].hands
    results = zip(hands, settled.hands, strict=True)
    if any(own.outcome in ("loss", "bust") and own.net != -hand.bet for hand, own in results):
        sentences = [_("A dealer blackjack takes only the first bet.")]
    elif len(hands) == 1:
        sentences = [_hand_verdict(settled.hands[0].outcome, hands[0], scene.dealer)]
    else:
        sentences = [tally([hand.net for hand in settled.hands])]
    if settled.insurance_net > 0:
        sentences.append(_("Insurance pays {amount}.", amount=dollars(settled.insurance_net)))
    elif settled.insurance_net < 0:
        sentences.append(_("Insurance loses {amount}.", amount=dollars(-settled.insurance_net)))
    return " ".join(sentences)


def tally(nets: list[int]) -> str:
    """How many hands won, lost and tied, given what each came to."""
    counts = {
        "won": sum(net > 0 for net in nets),
        "lost": sum(net < 0 for net in nets),
        "tied": nets.count(0),
    }
    return _(_TALLIES[tuple(name for name, count in counts.items() if count)], **counts)


def _hand_verdict(outcome: Outcome, hand: Hand, dealer: Hand) -> str:
    if outcome == "bust":
        return _("{total} is over 21.", total=hand.total)
    if outcome == "surrender":
        return _("Half the bet returns.")
    if outcome == "blackjack":
        return _("21 with the first two cards.")
    if dealer.ending == "blackjack":
        return _("Both have blackjack.") if outcome == "tie" else _("The dealer has blackjack.")
    if hand.ending == "charlie":
        return ngettext(
            "A Charlie of {count} card wins.", "A Charlie of {count} cards wins.", len(hand.cards)
        )
    if dealer.ending == "bust":
        return _("The dealer busts with {total}.", total=dealer.total)
    if outcome == "tie":
        return _("Both have {total}.", total=hand.total)
    lower, higher = sorted((hand.total, dealer.total))
    return _("{higher} beats {lower}.", higher=higher, lower=lower)


def roll_headline(roll: Roll) -> str:
    return _with_amount(outcome_label(roll.result), coins(roll.net, signed=True))


def roll_verdict(roll: Roll) -> str:
    first, second = roll.dice
    return _(_CALLS[roll.call], first=first, second=second, total=first + second)


def _with_amount(result: str, amount: str) -> str:
    return _("{result} {amount}", result=result, amount=amount)

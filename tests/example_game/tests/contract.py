"""Lowball's variants, moves and secrets, for the contract suite."""

from msgspec.structs import replace

from shapeparty.games.lowball.state import NUMBERS, Bid
from tests.games.contract import Contract, with_item


def _moves(step, random):
    return [Bid(random.choice(NUMBERS), step=step)]


def _twins(state):
    for seat, bid in enumerate(state.bids):
        if bid is not None:
            yield "a bid", replace(state, bids=with_item(state.bids, seat, bid % len(NUMBERS) + 1)), [seat]


def _add_up(sheet):
    return [sheet.takers.count(seat) for seat in range(len(sheet.players))]


CONTRACTS = [
    Contract(
        game="lowball", any_moves=_moves, twins=_twins, add_up=_add_up, variants={"short": {"rounds": 1}}
    )
]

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


CONTRACTS = [Contract(game="lowball", any_moves=_moves, twins=_twins, variants={"short": {"rounds": 1}})]

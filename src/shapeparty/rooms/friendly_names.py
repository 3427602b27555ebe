"""Names for a room that gives them out. They read the same in every language, so none is translated."""

from collections.abc import Iterator
from itertools import product
from random import Random

_STYLES = "Astro Disco Jazz Laser Mango Ninja Pixel Polka Retro Samba Tango Turbo"
_ANIMALS = "Alpaca Dingo Dodo Emu Flamingo Gecko Jaguar Kiwi Koala Okapi Panda Puma Tapir Yak"


def friendly_names(seed: str) -> Iterator[str]:
    """All of them, which is more than a room holds, in an order of that seed's own."""
    pairs = list(product(_STYLES.split(), _ANIMALS.split()))
    Random(seed).shuffle(pairs)
    return map(" ".join, pairs)

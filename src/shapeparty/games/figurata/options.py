"""The option that means the same in both games."""

from typing import Annotated

from msgspec import Meta

from shapeparty.sdk.models import Options


class LookOptions(Options, frozen=True, kw_only=True):
    look_seconds: Annotated[float, Meta(gt=0, le=600)] = 5
    """F5: the presenter's time to take in a figure. In the team game, only a turn's first has it."""

"""Remembers which actions were acknowledged, so that one that is sent again has no second effect.

The ids themselves would be most of a room. So a player's receipts are one string of bytes: a short hash of
each id, oldest first.
"""

from hashlib import blake2s

from msgspec.structs import replace

from shapeparty.rooms.room import PlayerId, Room

REMEMBERED_ACTIONS = 64
# A new id is mistaken for an old one about once in 10¹² actions.
_RECEIPT_BYTES = 6


def receipt_for(action_id: str) -> bytes:
    return blake2s(action_id.encode(), digest_size=_RECEIPT_BYTES).digest()


def was_acknowledged(room: Room, player: PlayerId, receipt: bytes) -> bool:
    return receipt in room.receipts.get(player, b"")


def acknowledge(room: Room, player: PlayerId, receipt: bytes) -> Room:
    receipts = room.receipts.get(player, b"") + receipt
    return replace(room, receipts={**room.receipts, player: receipts[-REMEMBERED_ACTIONS * _RECEIPT_BYTES :]})

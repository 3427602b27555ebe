"""Who may give a heart to what."""

from msgspec.structs import replace

from shapeparty.refusal import Refused
from shapeparty.rooms import guests, hearts, tables
from shapeparty.rooms.actions import GiveHeart
from shapeparty.rooms.room import Key, PlayerId, Room, Voter


def by_a_guest(room: Room, player: PlayerId, action: GiveHeart) -> Room:
    return _give(room, hearts.voter_of(room.guest(player)), action)


def by_a_watcher(room: Room, browser: Key | None, action: GiveHeart) -> Room | None:
    """None if it changes nothing."""
    # Whoever is kept out of a locked room could otherwise watch and decide its favourite.
    if browser is None or room.settings.locked:
        raise only_watching()
    voter = hearts.watching_voter(browser)
    if action.on and room.match:
        most = hearts.MOST_IN_A_ROUND - guests.MAX_GUESTS  # So that each guest's heart still fits.
        hearts.check_space(room.match.table_at(action.table), voter, action.picture.round, most)
    changed = _give(room, voter, action)
    return None if changed == room else changed


def only_watching() -> Refused:
    return Refused("watcher", "Watchers cannot act. Join with a name to play.")


def _give(room: Room, voter: Voter, action: GiveHeart) -> Room:
    match, picture = room.match, action.picture
    if match is None or action.match != room.matches:
        raise Refused("too_late", "The game has already moved on.")
    table = match.table_at(action.table)
    if not action.on:
        table = hearts.take_back(table, voter, picture.round)
    else:
        table = hearts.give(match, table, voter, picture)
        maker = room.find(table.occupants[picture.maker].player)
        if maker and hearts.voter_of(maker) == voter:
            raise Refused("own_picture", "Your heart is for somebody else’s picture.")
    return replace(room, match=tables.with_table(match, action.table, table))

"""A room with no server: actions go in and views come out, both as the protocol's JSON.

This is the only file here that calls into `rooms`. It does so as the server does, with a clock of its own.
"""

from contextlib import contextmanager
from itertools import count
from random import Random

import msgspec
import pytest

from shapeparty.refusal import Refused
from shapeparty.rooms import (
    administration,
    albums,
    build_view,
    companions,
    guests,
    own_words,
    receipts,
    rules,
    screens,
    tables,
)
from shapeparty.rooms.actions import Action
from shapeparty.rooms.build_lobby import lobby_of
from shapeparty.rooms.matches import Supplies
from shapeparty.rooms.room import Room, new_room
from tests.support.moves import some_move

NAMES = ("Ana", "Ben", "Cleo", "Dev")


@contextmanager
def refused(code):
    with pytest.raises(Refused) as raised:
        yield
    assert raised.value.code == code


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


class Party:
    """The owner "plays" as the first of the guests, only "hosts", or is "absent" and has never connected."""

    def __init__(self, size=3, owner="plays"):
        self.now = 0.0
        self._album = None
        self._numbers = count()
        self._words = ()
        self._roster = build_view.Roster()
        self.owner = Device(self, "the owner's key")
        self._devices = [self.owner]
        self._room = new_room("ABCDE", self.owner.key)
        self.guests = [self.owner] if owner == "plays" else []
        if owner != "absent":
            self.owner.connect(NAMES[0] if owner == "plays" else None)
        for index in range(len(self.guests), size):
            self.guests.append(self.join(NAMES[index] if index < len(NAMES) else f"Guest {index + 1}"))

    def join(self, name, nonce=None):
        device = self.new_device()
        self.change(lambda room, now: guests.join(room, name, device.key, nonce, now))
        return device.welcomed()

    def new_device(self):
        self._devices.append(Device(self, f"key {next(self._numbers)}"))
        return self._devices[-1]

    def change(self, transition):
        before = self._room
        self._room = rules.settle(transition(before, self.now), self.now)
        self._album = albums.changed_album(before, self._room, self.now, self._album) or self._album

    def wait(self, seconds):
        end = self.now + seconds
        while (deadline := rules.deadline(self._room)) is not None and deadline <= end:
            self.now = max(self.now, deadline)
            self.change(rules.expire)
            assert rules.deadline(self._room) != deadline, "the timer would ring for ever"
        self.now = end

    def restart(self, edit=lambda stored: None):
        """`edit` may change the room's JSON while it is stored."""
        edit(stored := as_json(self._room))
        room = msgspec.convert(stored, Room)
        self._room = rules.reopen(albums.with_stored_album(room, self._album))

    def look(self, player=None, table=None, language="en"):
        room = self._room
        self._roster = roster = build_view.roster_of(room, self._roster)
        vantage = build_view.Vantage(build_view.table_shown_to(room, player, table), language)
        indexes = range(len(roster.seats))
        summaries = tuple(build_view.table_summary(room.match, index, roster) for index in indexes)
        game = build_view.game_view(room, vantage)
        shared = build_view.shared_view(
            room, roster, summaries, lobby_of(room, language), game, vantage.table
        )
        personal = build_view.personal_view(room, roster.places, player, vantage)
        clock = build_view.clock_at(room, vantage.table, self.now, True)
        return as_json(build_view.whole_view(shared, personal, clock))

    @property
    def view(self):
        """A watcher's."""
        return self.look()

    @property
    def album(self):
        """As it was last stored."""
        return as_json(self._album)

    @property
    def presenter(self):
        """Whose poses the first table is shown."""
        return tables.presenter_at(self._room.match, 0)

    def players(self, key="name"):
        return [player[key] for player in self.view["players"]]

    def seats(self, key="name", table=0):
        return [seat[key] for seat in self.view["match"]["tables"][table]["seats"]]

    def play_until(self, is_reached, table=0):
        """Those who are waited for make any legal move, until the table's game is as wanted."""
        random = Random(0)
        while not is_reached(game := self.look(table=table)["game"]):
            player = self.seats("player", table)[game["waiting_for"][0]]
            device = next(device for device in self._devices if self._id_of(device.key) == player)
            device.play(**some_move(device.view["game"], random))

    def play_out(self, table=0):
        self.play_until(lambda game: game["winners"], table)

    def switch_screen_on(self, nonce=None, key=None):
        self.change(lambda room, _: screens.switch_on(room, nonce, key))

    def switch_screen_off(self):
        self.change(lambda room, _: screens.switch_off(room))

    def delete_album(self, album_id):
        self.change(lambda room, _: albums.forget_album(room, album_id))

    def close(self):
        self.change(administration.close)

    def unlock(self):
        self.change(lambda room, _: administration.unlock(room))

    def take_back(self):
        device = self.new_device()
        self.change(lambda room, _: administration.take_back(room, device.key))
        return device.connect()

    def _id_of(self, key):
        holder = self._room.holder_of(key)
        return holder and holder.id

    def _act(self, player, action, action_id, named):
        number = next(self._numbers)
        receipt = receipts.receipt_for(action_id or str(number))
        if not receipts.was_acknowledged(self._room, player, receipt):
            action, supplies = (
                msgspec.convert(action, Action),
                Supplies(number, f"album {number}", self._words),
            )
            self.change(
                lambda room, now: rules.act(
                    receipts.acknowledge(room, player, receipt),
                    companions.actor(room, player, named),
                    action,
                    now,
                    supplies,
                )
            )


class Device:
    """The holder of one token."""

    def __init__(self, party, key):
        self._party, self.key, self._last_id = party, key, None

    @property
    def id(self):
        """Once the token is worthless, the last id that it had."""
        return self.welcomed()._last_id

    @property
    def view(self):
        return self._party.look(self.id)

    def welcomed(self):
        self._last_id = self._party._id_of(self.key) or self._last_id
        return self

    def connect(self, name=None):
        self._party.change(lambda room, now: guests.come_back(room, self.key, name, now))
        return self.welcomed()

    def disconnect(self):
        self._party.change(lambda room, now: guests.go_offline(room, self.id, now))

    def act(self, type, action_id=None, by=None, **fields):
        """`by` is a companion's id."""
        self._party._act(self.id, {"type": type, **fields}, action_id, by)

    def add(self, *names):
        """Returns the ids of these new companions."""
        for name in names:
            self.act("add_companion", name=name)
        return self._party.players("id")[-len(names) :]

    def play(self, type, **fields):
        """An action for the step that this device sees."""
        self.act(type, step=self.view["game"]["step"], **fields)

    def give_words(self, words):
        self._party.change(lambda room, _: own_words.give(room, self.key, len(words)))
        self._party._words = tuple(words)

    def read_words(self):
        own_words.check_may_see(self._party._room, self.key)
        return list(self._party._words)


def playing(game="figurata", size=3, owner="plays", **start):
    """A party whose game has just been started by the host."""
    party = Party(size, owner)
    host = party.guests[0] if owner == "absent" else party.owner
    host.act("start", game=game, **start)
    return party

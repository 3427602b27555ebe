"""Lets only those who know a password make rooms."""

import hmac
import unicodedata

from shapeparty.refusal import Refused
from shapeparty.rooms.room import Key, key_of
from shapeparty.server.limits import AddressRateLimit


class HostPassword:
    def __init__(self, password: str | None, guesses: AddressRateLimit) -> None:
        self._key = password and _key_of(password)
        self._guesses = guesses

    def check(self, given: str, address: str, now: float) -> None:
        if not self._key:
            return
        if not given:
            raise Refused("wrong_password", "This server asks for a password before it makes a room.")
        if self._guesses.is_exhausted(address, now):
            raise Refused(
                "too_many_wrong_passwords", "Too many wrong passwords were tried. Please wait a minute."
            )
        if not hmac.compare_digest(_key_of(given), self._key):
            self._guesses.take(address, now)
            raise Refused("wrong_password", "That is not the password.")


def _key_of(password: str) -> Key:
    """Keyboards differ in how they spell an accent, and a paste often brings a space along."""
    return key_of(unicodedata.normalize("NFC", password).strip())

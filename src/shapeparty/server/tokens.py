"""Everything that must not be guessable, from the system's entropy."""

import secrets

# No vowels, so no code is a rude word. C, D, N, P and V sound like other letters, and Q looks like O.
CODE_LETTERS = "BFGHJKLMRSTWXYZ"
CODE_LENGTH = 5


def new_code() -> str:
    return "".join(secrets.SystemRandom().sample(CODE_LETTERS, CODE_LENGTH))


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_album_id() -> str:
    return secrets.token_urlsafe(16)


def new_seed() -> int:
    return secrets.randbits(62)

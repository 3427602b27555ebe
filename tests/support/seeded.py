"""The real command, except that every game is dealt from the same seed."""

import secrets
import sys
from unittest.mock import patch

from shapeparty.cli import main

COMMAND = (sys.executable, __file__)

if __name__ == "__main__":
    with patch.object(secrets, "randbits", return_value=83):
        main()

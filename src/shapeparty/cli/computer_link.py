"""`shapeparty computer-link`: the way to this computer's page, where the launch opened no browser."""

from pathlib import Path
from typing import Annotated

from shapeparty.cli.errors import Problem
from shapeparty.cli.serve import flag


def computer_link(
    data: Annotated[Path | None, flag("data", "The server's data folder, if not your own.")] = None,
) -> None:
    """Print the secret link to the running server's own page."""
    from shapeparty.cli.running_server import running_in
    from shapeparty.cli.stores import data_folder

    folder = data_folder(data)
    try:
        server = running_in(folder)
    except OSError as error:
        raise Problem(f"The data folder {folder} cannot be used: {error.strerror}.") from None
    if server is None:
        raise Problem(
            f"No server is running on the data folder {folder}. Start it, or name another with --data."
        )
    print(server.link(f"{server.public_url or server.own_url}computer"))

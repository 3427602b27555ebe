from scripts.typescript import CLIENT, generated_files
from shapeparty.games.registry import GAMES


def test_the_clients_types_are_those_of_the_server():
    on_disk = {path: path.read_text(encoding="utf-8") for path in CLIENT.rglob("protocol.ts")}
    assert on_disk == generated_files(), "Run scripts/types."


def test_the_shared_types_name_no_game():
    shared = generated_files()[CLIENT / "net/protocol.ts"].lower()
    assert [name for name in GAMES if name in shared] == []

from scripts.typescript import TARGET, typescript


def test_the_clients_types_are_those_of_the_server():
    assert TARGET.read_text(encoding="utf-8") == typescript(), "Run scripts/types."

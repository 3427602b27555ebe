"""JSON of any shape as a table."""

from collections.abc import Iterator

import msgspec

from shapeparty.word_lists.error import WordFileError
from shapeparty.word_lists.table import Table, rows_of


def json_table(text: str) -> Table:
    try:
        records = list(_records(msgspec.json.decode(text), {}, ""))
    except (msgspec.DecodeError, RecursionError) as why:
        raise WordFileError("bad_json", "This looks like JSON, but has a fault: {why}", why=why) from None
    names = list(dict.fromkeys(name for record in records for name in record))
    header = rows_of([names])
    rows = rows_of([record.get(name, "") for name in names] for record in records)
    return Table(header + rows, header=len(header))


def _records(value: object, above: dict[str, str], name: str) -> Iterator[dict[str, str]]:
    """The keys of an object in an array name columns. Other keys, such as categories, are cells."""
    if isinstance(value, dict):
        has_array = any(isinstance(part, list) for part in value.values())
        for key, part in value.items():
            if isinstance(part, list | dict) or not has_array:  # Beside an array, a text is its title.
                yield from _records([part] if isinstance(part, dict) else part, {"key": key}, "")
    elif not isinstance(value, list):
        yield above | {name: str(value or "")}
    else:
        for item in value:
            fields = {str(key): part for key, part in enumerate(item)} if isinstance(item, list) else item
            fields = fields if isinstance(fields, dict) else {name: fields}
            nested = {key: part for key, part in fields.items() if isinstance(part, list | dict)}
            yield above | {key: str(part or "") for key, part in fields.items() if key not in nested}
            for key, part in nested.items():
                yield from _records(part, {}, key)

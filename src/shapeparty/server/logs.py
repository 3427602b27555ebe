"""One JSON object a line, on standard error. No line names a token, a player, an album or a working room."""

import logging

from aiohttp.http import HttpProcessingError
from pythonjsonlogger.json import JsonFormatter


def start_logging(verbose: bool) -> None:
    handler = logging.StreamHandler()
    names = {"levelname": "level", "name": "logger"}
    handler.setFormatter(
        JsonFormatter(["levelname", "name", "message"], rename_fields=names, timestamp="time")
    )
    handler.addFilter(_is_no_malformed_request)
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("shapeparty").setLevel(logging.INFO if verbose else logging.WARNING)


def _is_no_malformed_request(record: logging.LogRecord) -> bool:
    """aiohttp quotes the offending line, which may hold a token. The client has had its 400."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))

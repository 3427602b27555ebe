"""The printable sets, as downloads."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from aiohttp import hdrs, web

from shapeparty.languages import Language
from shapeparty.server.answers import count_as_heavy, language_of

routes = web.RouteTableDef()

# One thread, so that a crowd that asks for a set at once waits for a single copy of it.
_press = ThreadPoolExecutor(max_workers=1, thread_name_prefix="print")


@routes.get("/api/print/{game}.pdf")
async def printable(request: web.Request) -> web.Response:
    count_as_heavy(request)
    game = request.match_info["game"]
    paper = request.query.get("paper", "").lower() or "a4"
    language = request.query.get("language") or language_of(request)
    pdf = await asyncio.get_running_loop().run_in_executor(_press, _made, game, paper, language)
    return web.Response(
        body=pdf,
        content_type="application/pdf",
        headers={hdrs.CONTENT_DISPOSITION: f'attachment; filename="{game}-{paper}-{language}.pdf"'},
    )


@cache
def _made(game: str, paper: str, language: Language) -> bytes:
    """A refusal is not kept, so the cache holds only the few sets that exist."""
    # Imported here, because most servers never print and all should start fast.
    from shapeparty.kit.printable import printable_set

    return printable_set(game, paper, language)

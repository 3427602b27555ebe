"""The printable sets, as downloads."""

import asyncio

from aiohttp import hdrs, web

from shapeparty.languages import Language
from shapeparty.printing.choices import check_choice
from shapeparty.server.http.context import JOB_QUEUE, client_address, language_of, limit_heavy_request

PDF_CACHE = web.AppKey("pdf_cache", dict[tuple[str, str, Language], asyncio.Task[bytes]])
"""Each PDF is made once, however many ask for it at the same time, and is then kept."""

routes = web.RouteTableDef()


@routes.get("/api/print/{game}.pdf")
async def printable(request: web.Request) -> web.Response:
    limit_heavy_request(request)
    game = request.match_info["game"]
    paper = request.query.get("paper", "").lower() or "a4"
    language = request.query.get("language") or language_of(request)
    check_choice(game, paper, language)
    cache, choice = request.app[PDF_CACHE], (game, paper, language)
    if choice not in cache:
        cache[choice] = asyncio.create_task(_print(request, choice))
    return web.Response(
        body=await asyncio.shield(cache[choice]),
        content_type="application/pdf",
        headers={hdrs.CONTENT_DISPOSITION: f'attachment; filename="{game}-{paper}-{language}.pdf"'},
    )


async def _print(request: web.Request, choice: tuple[str, str, Language]) -> bytes:
    from shapeparty.child_process import ChildJob  # Imported late, to keep start-up fast.

    try:
        return await request.app[JOB_QUEUE].run(ChildJob(_made, *choice), "print", client_address(request))
    except Exception:
        del request.app[PDF_CACHE][choice]  # The next request tries again.
        raise


def _made(game: str, paper: str, language: Language) -> bytes:
    from shapeparty.printing.sets import printable_set  # Only the child needs it.

    return printable_set(game, paper, language)

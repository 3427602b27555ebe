"""The printable sets, as downloads."""

import asyncio

from aiohttp import hdrs, web

from shapeparty.languages import Language
from shapeparty.printing.choices import check_choice
from shapeparty.server.http.responses import SLOW_WORK, client_of, count_as_heavy, language_of

PRINTED = web.AppKey("printed", dict[tuple[str, str, Language], asyncio.Task[bytes]])
"""A crowd that asks for a set at once waits for a single copy of it, which is then kept."""

routes = web.RouteTableDef()


@routes.get("/api/print/{game}.pdf")
async def printable(request: web.Request) -> web.Response:
    count_as_heavy(request)
    game = request.match_info["game"]
    paper = request.query.get("paper", "").lower() or "a4"
    language = request.query.get("language") or language_of(request)
    check_choice(game, paper, language)
    printed, choice = request.app[PRINTED], (game, paper, language)
    if choice not in printed:
        printed[choice] = asyncio.create_task(_print(request, choice))
    return web.Response(
        body=await asyncio.shield(printed[choice]),
        content_type="application/pdf",
        headers={hdrs.CONTENT_DISPOSITION: f'attachment; filename="{game}-{paper}-{language}.pdf"'},
    )


async def _print(request: web.Request, choice: tuple[str, str, Language]) -> bytes:
    from shapeparty.child_process import ChildJob  # Most servers never print, and all should start fast.

    try:
        return await request.app[SLOW_WORK].run(ChildJob(_made, *choice), "print", client_of(request))
    except Exception:
        del request.app[PRINTED][choice]  # The next request tries again.
        raise


def _made(game: str, paper: str, language: Language) -> bytes:
    from shapeparty.printing.sets import printable_set  # Only the child needs it.

    return printable_set(game, paper, language)

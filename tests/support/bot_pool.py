"""Makes the bots' plans in the test's own process, so they are ready before the fake clock moves on."""

from shapeparty.bots.planning import think


class InlineBotPool:
    def __init__(self):
        self.requests = []

    async def plan(self, request):
        self.requests.append(request)
        return think(request)

    def close(self):
        pass

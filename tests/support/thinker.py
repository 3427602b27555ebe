"""Thinks in the test's own process, within the tick of the clock that asked."""

from shapeparty.bots.planning import think


class InstantThinker:
    def __init__(self):
        self.questions = []

    async def think(self, request):
        self.questions.append(request)
        return think(request)

    def close(self):
        pass

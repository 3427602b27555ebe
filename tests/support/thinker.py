"""Thinks in the test's own process, within the tick of the clock that asked."""

from shapeparty.bots.thinking import think


class InstantThinker:
    def __init__(self):
        self.questions = []

    async def think(self, question):
        self.questions.append(question)
        return think(question)

    def close(self):
        pass

import tracemalloc

import pytest

from shapeparty.games.figurata.bots import recognition
from tests.cli.test_guess import ARMS_OUT, FIGURES


def test_many_figures_score_as_few_do_in_little_memory():
    figures = [figure["strokes"] for figure in FIGURES] + [[]]
    tracemalloc.start()
    scores = recognition.likeness(ARMS_OUT, figures * 400)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert scores == pytest.approx(recognition.likeness(ARMS_OUT, figures) * 400, abs=1e-3)
    assert peak < 80e6

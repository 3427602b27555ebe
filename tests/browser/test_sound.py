"""The synthesised sounds, rendered with no speaker and measured."""

from contextlib import closing

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.bundles import bundled
from tests.browser.party import TV
from tests.browser.tour.touring import FEWEST, Tour, let_pass

pytestmark = pytest.mark.usefixtures("shared_server")

RATE = 32_000
LONGEST_SECONDS = 2.5
PHONE_SPEAKER_HERTZ = 500

RENDER = """async ([rate, seconds]) => {
    let seed = 1;
    Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
    const sounds = {};
    for (const cue in cues.CUES) {
        const audio = new OfflineAudioContext(1, rate * seconds, rate);
        synth.playCue(audio, cue);
        const samples = (await audio.startRendering()).getChannelData(0);
        sounds[cue] = samples.slice(0, samples.findLastIndex(Boolean) + 1).join();
    }
    return sounds;
}"""

COUNT_NOTES = """
    window.notes = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) { notes++; start.call(this, when); };
    window.AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } };
"""

# The page's clock stands at `second`, and `ticks` notes what the timer shows at each tone, and its pitch.
NOTE_TICKS = """() => {
    Object.assign(window, { second: 0, ticks: [] });
    performance.now = () => second * 1000;
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (hertz, when) {
        const pitch = Math.round(69 + 12 * Math.log2(hertz / 440));
        if (second > 0 && pitch > 0) ticks.push([document.querySelector("[role=timer]").textContent, pitch]);
        return setValueAtTime.call(this, hertz, when);
    };
}"""


@pytest.fixture(scope="module")
def sounds(browser):
    with closing(browser.new_page()) as page:
        for module in "cues", "synth":
            page.add_script_tag(content=bundled(module))
        rendered = page.evaluate(RENDER, [RATE, LONGEST_SECONDS])
    assert "fanfare" in rendered
    return {cue: np.array(samples.split(","), float) for cue, samples in rendered.items()}


def decibels_on_a_phone(samples):
    """The loudest twentieth of a second, without the bass that a small speaker lacks."""
    hertz = np.fft.rfftfreq(2 * len(samples), 1 / RATE).clip(1)
    spectrum = np.fft.rfft(samples, 2 * len(samples)) / np.sqrt(1 + (PHONE_SPEAKER_HERTZ / hertz) ** 6)
    window = np.ones(RATE // 20) / (RATE // 20)
    return 10 * np.log10(np.convolve(np.fft.irfft(spectrum) ** 2, window).max())


def test_every_cue_is_heard_on_a_phone_and_none_blares(sounds):
    levels = {cue: decibels_on_a_phone(samples) for cue, samples in sounds.items()}
    assert {cue: level for cue, level in levels.items() if not -30 < level < -12} == {}
    assert [cue for cue, samples in sounds.items() if abs(samples).max() > 0.75] == []


def test_every_cue_is_short_and_begins_and_ends_without_a_click(sounds):
    for cue, samples in sounds.items():
        assert len(samples) < RATE * (LONGEST_SECONDS - 0.1 if cue == "fanfare" else 1), cue
        assert abs(np.r_[samples[:3], samples[-20:]]).max() < 0.01, cue


def test_a_tv_asks_for_a_first_tap_and_is_heard_after_it(party):
    tv = party.device(TV)
    tv.add_init_script(COUNT_NOTES)
    tv.goto(f"{party.url}tv/{party.code}")
    ask = tv.get_by_role("button", name="Turn on sound")
    ask.wait_for()
    party.guest("Ana")
    expect(tv.locator("bdi")).to_have_count(1)
    assert tv.evaluate("notes") == 0

    ask.click()
    expect(ask).to_be_hidden()
    tv.wait_for_function("() => audio.state === 'running'")
    party.guest("Ben")
    tv.wait_for_function("() => notes > 0")


def test_a_long_timer_ticks_its_last_five_seconds_ever_higher_and_a_short_one_is_silent(party):
    tour = Tour(party, FEWEST)
    page, heard = tour.phone, {}
    page.add_init_script(COUNT_NOTES)
    for seconds in 25, 24:
        with tour.room(3, pace="normal") as room:
            room.show(page, room.host)
            page.evaluate(NOTE_TICKS)
            page.locator("h1").click()
            page.wait_for_function("() => audio.state === 'running'")
            room.start("shapely", make_seconds=seconds)
            timer = page.get_by_role("timer")
            timer.wait_for()
            let_pass(0, page)
            at_first = int(timer.text_content())
            for left in range(7, -1, -1):
                page.evaluate("now => second = now", at_first - left)
                let_pass(1, page)
                expect(timer).to_have_text(str(left))
            heard[seconds] = page.evaluate("ticks")
    assert heard == {25: [["5", 88], ["4", 89], ["3", 90], ["2", 91], ["1", 92]], 24: []}

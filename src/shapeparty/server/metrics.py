"""Figures for Prometheus, on a port of their own so that no proxy shows them to the world."""

from collections.abc import Iterator

from prometheus_client import CollectorRegistry, Metric, ProcessCollector, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from shapeparty.server.live.registry import Venue


class _VenueCollector(Collector):
    def __init__(self, venue: Venue) -> None:
        self._venue = venue

    def collect(self) -> Iterator[Metric]:
        # This runs on another thread, so it reads copies.
        rooms, tally = list(self._venue.rooms.values()), self._venue.services.tally
        yield GaugeMetricFamily("shapeparty_rooms", "Rooms in memory.", len(rooms))
        yield GaugeMetricFamily(
            "shapeparty_games", "Rooms with a game on.", sum(live.room.in_game for live in rooms)
        )
        yield GaugeMetricFamily(
            "shapeparty_viewers", "Sockets in a room.", sum(len(live.viewers) for live in rooms)
        )
        yield CounterMetricFamily("shapeparty_actions", "Actions acknowledged.", tally.actions)
        yield CounterMetricFamily("shapeparty_store_failures", "Saves that failed.", tally.store_failures)
        refusals = CounterMetricFamily("shapeparty_refusals", "Socket messages refused.", labels=["code"])
        for code, number in dict(tally.refusals).items():
            refusals.add_metric([code], number)
        yield refusals


def serve_metrics(venue: Venue, port: int) -> None:
    registry = CollectorRegistry()
    registry.register(_VenueCollector(venue))
    ProcessCollector(registry=registry)
    start_http_server(port, "127.0.0.1", registry)

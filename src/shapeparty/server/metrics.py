"""Figures for Prometheus, on a port of their own so that no proxy shows them to the world."""

from collections.abc import Iterator

from prometheus_client import CollectorRegistry, Metric, ProcessCollector, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from shapeparty.server.live.registry import RoomRegistry


class _RoomCollector(Collector):
    def __init__(self, registry: RoomRegistry) -> None:
        self._registry = registry

    def collect(self) -> Iterator[Metric]:
        # This runs on another thread, so it reads copies.
        rooms, counters = list(self._registry.rooms.values()), self._registry.services.counters
        yield GaugeMetricFamily("shapeparty_rooms", "Rooms in memory.", len(rooms))
        yield GaugeMetricFamily(
            "shapeparty_games", "Rooms with a game on.", sum(live.room.in_game for live in rooms)
        )
        viewers = sum(len(live.connections) + len(live.audience.watchers) for live in rooms)
        yield GaugeMetricFamily("shapeparty_viewers", "Sockets in a room.", viewers)
        yield CounterMetricFamily("shapeparty_actions", "Actions acknowledged.", counters.actions)
        yield CounterMetricFamily("shapeparty_store_failures", "Saves that failed.", counters.store_failures)
        refusals = CounterMetricFamily("shapeparty_refusals", "Socket messages refused.", labels=["code"])
        for code, number in dict(counters.refusals).items():
            refusals.add_metric([code], number)
        yield refusals


def serve_metrics(registry: RoomRegistry, port: int) -> None:
    collectors = CollectorRegistry()
    collectors.register(_RoomCollector(registry))
    ProcessCollector(registry=collectors)
    start_http_server(port, "127.0.0.1", collectors)

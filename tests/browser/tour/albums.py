"""An album of several tables."""


def albums(tour):
    with tour.room(tour.cast.count(7, 20)) as room:
        room.start("shapely", split=True, rounds=1)
        for table in range(len(room.host.catch_up()["match"]["tables"])):
            room.host.send(type="prefer", table=table)
            while room.game["phase"] != "over":
                room.skip(table=table)
        tour.go(tour.phone, f"albums/{room.host.catch_up()['lobby']['album']}")
        yield tour.scene("albums-tables", tour.phone, ".album-head")


CHAPTERS = (albums,)

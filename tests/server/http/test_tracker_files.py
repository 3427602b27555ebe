"""What the client's build must, and must not, have made of the body tracker."""

import gzip

from shapeparty.server.http.pages import STATIC


def test_the_makers_metrics_address_is_nowhere_in_the_client():
    files = [file for file in STATIC.rglob("*") if file.is_file()]
    contents = [
        gzip.decompress(file.read_bytes()) if file.suffix in (".bin", ".gz") else file.read_bytes()
        for file in files
    ]
    assert any(b"PoseLandmarkerGraph" in content for content in contents)
    assert [
        file.name
        for file, content in zip(files, contents, strict=True)
        if b"odml.pa.googleapis.com" in content
    ] == []


def test_the_tracker_comes_with_its_licence():
    licence = (STATIC / "licenses" / "mediapipe.txt").read_text()
    for part in ("@mediapipe/tasks-vision", "@mediapipe/pose", "Version 2.0, January 2004"):
        assert part in licence

import json
import socket
import ssl
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from http.client import HTTPSConnection
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.x509.oid import ExtendedKeyUsageOID

from shapeparty.server.certificate import own_certificate
from tests.cli.running import complaint
from tests.support.process import Server

NOW = datetime(2030, 5, 1, tzinfo=UTC)
HOME = ["localhost", "192.168.1.20"]


def certificate(folder, names=HOME, now=NOW):
    cert_path, key_path = own_certificate(folder, names, now)
    ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(cert_path, key_path)
    return x509.load_pem_x509_certificate(cert_path.read_bytes())


def extension(made, kind):
    return made.extensions.get_extension_for_class(kind).value


def test_it_is_what_ios_asks_for(tmp_path):
    made = certificate(tmp_path, ["Küche.local", "192.168.1.20", "fe80::1%eth0"])
    names = extension(made, x509.SubjectAlternativeName)
    assert names.get_values_for_type(x509.DNSName) == ["xn--kche-0ra.local"]
    assert names.get_values_for_type(x509.IPAddress) == [ip_address("192.168.1.20"), ip_address("fe80::1")]
    assert list(extension(made, x509.ExtendedKeyUsage)) == [ExtendedKeyUsageOID.SERVER_AUTH]
    assert not extension(made, x509.BasicConstraints).ca
    assert made.not_valid_before_utc < NOW
    assert made.not_valid_after_utc - made.not_valid_before_utc < timedelta(days=398)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
def test_only_the_user_can_read_the_key(tmp_path):
    _, key_path = own_certificate(tmp_path / "new", HOME, NOW)
    assert key_path.stat().st_mode & 0o777 == 0o600


def test_it_is_kept_while_it_covers_the_addresses(tmp_path):
    first = certificate(tmp_path)
    assert certificate(tmp_path, ["localhost"], NOW + timedelta(days=300)) == first


@pytest.mark.parametrize("days", [380, 1000, -10])
def test_it_is_renewed_when_it_is_not_valid_or_soon_will_not_be(tmp_path, days):
    certificate(tmp_path)
    then = NOW + timedelta(days=days)
    renewed = certificate(tmp_path, now=then)
    assert renewed.not_valid_before_utc < then < renewed.not_valid_after_utc - timedelta(days=300)


def test_it_is_renewed_for_a_new_address(tmp_path):
    certificate(tmp_path)
    renewed = certificate(tmp_path, ["localhost", "10.0.0.7"])
    assert x509.IPAddress(ip_address("10.0.0.7")) in extension(renewed, x509.SubjectAlternativeName)


@pytest.mark.parametrize("file", [0, 1], ids=["certificate", "key"])
@pytest.mark.parametrize("damage", ["missing", "garbled", "of another pair"])
def test_a_damaged_pair_is_replaced(tmp_path, file, damage):
    first = certificate(tmp_path)
    path = own_certificate(tmp_path, HOME, NOW)[file]
    path.unlink()
    if damage == "garbled":
        path.write_text("-----BEGIN")
    if damage == "of another pair":
        own_certificate(tmp_path / "other", HOME, NOW)[file].rename(path)
    assert certificate(tmp_path) != first


def test_https_serves_with_one_certificate_across_restarts(tmp_path):
    trust = None
    for _ in range(2):
        with Server(tmp_path / "data", "--https", "--public-url", "https://party.test") as server:
            trust = trust or ssl.create_default_context(cafile=tmp_path / "data" / "certificate.pem")
            with closing(HTTPSConnection("127.0.0.1", server.port, context=trust, timeout=20)) as https:
                https.request("POST", "/api/rooms", "{}")
                assert "code" in json.load(https.getresponse())
            with (
                socket.create_connection(("127.0.0.1", server.port)) as plain,
                trust.wrap_socket(plain, server_hostname="party.test") as secure,
            ):
                assert ("DNS", "party.test") in secure.getpeercert()["subjectAltName"]


def test_https_says_when_it_cannot_keep_its_certificate(tmp_path):
    (tmp_path / "data" / "key.pem").mkdir(parents=True)
    flags = ["--https", "--host", "127.0.0.1", "--port", "0", "--data", str(tmp_path / "data")]
    assert "certificate for --https cannot be kept" in complaint("serve", *flags)

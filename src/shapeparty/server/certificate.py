"""A certificate of the server's own, since phones give their camera only to pages on https."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    load_pem_private_key,
)
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from shapeparty.private_files import write_privately

_LIFETIME = timedelta(days=390)  # Apple's devices refuse more than 398.
_SLOW_CLOCKS = timedelta(days=1)
_RENEW_AHEAD = timedelta(days=30)  # So that it does not run out under a running server.


def own_certificate(folder: Path, names_and_addresses: Iterable[str], now: datetime) -> tuple[Path, Path]:
    """The paths of a certificate and its key. A kept one is preferred: each new one is a new warning."""
    cert_path, key_path = folder / "certificate.pem", folder / "key.pem"
    names = [_subject_name(name) for name in dict.fromkeys(names_and_addresses)]
    if not _still_serves(cert_path, key_path, names, now):
        key = ec.generate_private_key(ec.SECP256R1())
        write_privately(key_path, key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()))
        write_privately(cert_path, _self_signed(key, names, now).public_bytes(Encoding.PEM))
    return cert_path, key_path


def _subject_name(name: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ip_address(name.partition("%")[0]))
    except ValueError:
        return x509.DNSName(name.encode("idna").decode().lower())


def _still_serves(cert_path: Path, key_path: Path, names: list[x509.GeneralName], now: datetime) -> bool:
    try:
        certificate = x509.load_pem_x509_certificate(cert_path.read_bytes())
        key = load_pem_private_key(key_path.read_bytes(), password=None)
        covered = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    except (FileNotFoundError, ValueError, TypeError, x509.ExtensionNotFound):
        return False
    return (
        certificate.public_key() == key.public_key()
        and certificate.not_valid_before_utc <= now < certificate.not_valid_after_utc - _RENEW_AHEAD
        and all(name in covered for name in names)
    )


def _self_signed(
    key: ec.EllipticCurvePrivateKey, names: list[x509.GeneralName], now: datetime
) -> x509.Certificate:
    shapeparty = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Shapeparty")])
    return (
        x509.CertificateBuilder()
        .subject_name(shapeparty)
        .issuer_name(shapeparty)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - _SLOW_CLOCKS)
        .not_valid_after(now + _LIFETIME)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        # No authority: a phone that trusts it must not be trusting whatever else the key might sign.
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .sign(key, hashes.SHA256())
    )

import ssl
from datetime import UTC, datetime
from ipaddress import ip_address

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat


def trusted_server(folder, monkeypatch):
    """A server's context for crm.example.com and 127.0.0.1, whose certificate this test's clients trust."""
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=test")
    hosts = x509.SubjectAlternativeName([x509.DNSName("crm.example.com"), x509.IPAddress(ip_address("127.0.0.1"))])
    validity = (datetime(year, 1, 1, tzinfo=UTC) for year in (1971, 9999))
    certificate = x509.CertificateBuilder(name, name, key.public_key(), 1, *validity).add_extension(hosts, False)
    pem = certificate.sign(key, hashes.SHA256()).public_bytes(Encoding.PEM)
    path = folder / "server.pem"
    path.write_bytes(pem + key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()))
    monkeypatch.setenv("SSL_CERT_FILE", str(path))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    return context

"""A person's code: the one secret by which a server knows them, short enough to write down."""

import base64
import hmac
import secrets

from cryptography.fernet import Fernet

from chronotable.tables.errors import BadToken

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, which has no letters that look alike
_LENGTH = 16  # 80 bits
_GROUP = 4
_MISREAD = str.maketrans("OIL", "011", "-")


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


def written(code: str) -> str:
    return "-".join(code[start : start + _GROUP] for start in range(0, _LENGTH, _GROUP))


def read_code(typed: str) -> str:
    code = "".join(typed.upper().split()).translate(_MISREAD)
    if len(code) != _LENGTH or not set(code) <= set(_ALPHABET):
        raise BadToken(f"A code is {_LENGTH} letters and digits, in groups of {_GROUP}.")
    return code


def seal(code: str, token: str) -> str:
    """A token as it is stored. The database holds only the code's hash, so it cannot read it."""
    return _cipher(code).encrypt(token.encode()).decode()


def unseal(code: str, sealed: str) -> str:
    return _cipher(code).decrypt(sealed).decode()


def _cipher(code: str) -> Fernet:
    return Fernet(base64.urlsafe_b64encode(hmac.digest(code.encode(), b"seal", "sha256")))

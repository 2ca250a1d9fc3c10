"""Secrets for devices, and short codes for children to read aloud."""

import hashlib
import re
import secrets
import unicodedata

# Letters and digits take turns, with no vowel and no digit that passes for one, so no word can
# form. None looks like another, or like one that is left out: no 0, O, 1, I, B, G, S or Z.
LETTERS, DIGITS = "CFHJKMPRWX", "256789"
# A code only lets a device knock. A key opens a class, so it has 59 bits.
_CODE_PAIRS, _KEY_PAIRS = 4, 10
SECRET = re.compile("[A-Za-z0-9_-]{43}")
ID = re.compile("[0-9a-f]{16}")


def _new(pairs: int) -> str:
    return "".join(secrets.choice(LETTERS) + secrets.choice(DIGITS) for _ in range(pairs))


def _read(typed: str, pairs: int) -> str | None:
    """Phones and word processors make dashes of hyphens."""
    code = re.sub(r"[\s\u2010-\u2015-]", "", unicodedata.normalize("NFKC", typed)).upper()
    return code if re.fullmatch(f"([{LETTERS}][{DIGITS}]){{{pairs}}}", code) else None


def _in_fours(key: str) -> str:
    return "-".join(re.findall("....", key))


def new_code() -> str:
    return _new(_CODE_PAIRS)


def read_code(typed: str) -> str | None:
    return _read(typed, _CODE_PAIRS)


def new_key() -> str:
    return _in_fours(_new(_KEY_PAIRS))


def read_key(typed: str) -> str | None:
    key = _read(typed, _KEY_PAIRS)
    return key and _in_fours(key)


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def new_id() -> str:
    """For a game or a household."""
    return secrets.token_hex(8)


def id_for(device: str, key: str) -> str:
    """The same each time that a device sends this key, and never what another device gets."""
    return hashed(f"{device} {key}")[:16]

"""What lets anybody check a game's draws: a hash shown before it, and the seed shown after."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.chance import Chance
from engine.errors import BadInput, IllegalAction
from engine.fields import field_of


def seed_hash(seed: str) -> str:
    """SHA-256 of the seed's bytes. Both are written in hexadecimal."""
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


@dataclass(frozen=True, slots=True)
class Proof:
    seed_hash: str
    salt: str
    seed: str | None = field(default=None, repr=False)  # secret until the game ends

    @classmethod
    def load(cls, data: Mapping[str, object]) -> "Proof | None":
        # A record from elsewhere may use "seed" for something of its own.
        if data.get("seed_hash") is None and (data.get("seed") is None or "salt" not in data):
            return None
        salt = field_of(data, "salt", str).strip()
        if not salt.isascii():
            raise BadInput('"salt" must be ASCII text')
        seed = None if data.get("seed") is None else _hexadecimal(data, "seed")
        return cls(_hexadecimal(data, "seed_hash"), salt, seed)

    def dump(self) -> dict[str, str]:
        revealed = {} if self.seed is None else {"seed": self.seed}
        return {"seed_hash": self.seed_hash, "salt": self.salt, **revealed}

    def chance(self) -> Chance | None:
        """The source of the game's draws, if it is revealed. `IllegalAction` if it is false."""
        if self.seed is None:
            return None
        if seed_hash(self.seed) != self.seed_hash:
            raise IllegalAction("the seed does not match the hash that was shown before the game")
        return Chance(bytes.fromhex(self.seed), self.salt)


def _hexadecimal(data: Mapping[str, object], key: str) -> str:
    text = field_of(data, key, str).strip().lower()
    if not re.fullmatch("[0-9a-f]{64}", text):
        raise BadInput(f'"{key}" must be 64 hexadecimal digits')
    return text

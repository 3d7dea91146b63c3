"""Who plays. It imports nothing, as `verify` needs it before it knows whether to build a mod."""

from enum import Enum


class Party(Enum):
    ONLINE = "online, with guests who come and go"
    ALONE = "a lone host"
    HOTSEAT = "hotseat"

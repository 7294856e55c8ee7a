"""A stand-in for Discord's servers, on this machine, that limits and forgets as they do.

simcord keeps the channels, messages and interactions. This package puts it behind real HTTP and
WebSocket connections, and adds rate limits, nonces and outages. It follows Discord's
documentation, and has never been compared with Discord itself.

    async with StandIn() as stand_in:
        server = stand_in.add_server()
        channel, ann = server.add_channel(), server.add_person("Ann")
        async with stand_in.connected(create_bot()):
            await ann.run(channel, "fasttrack new")
            lobby = await channel.shows("Ann")
            await ann.press(lobby, lobby.verbs["play_now"])
        assert stand_in.tally.problems() == []
"""

from tools.stand_in.people import SimulatedPerson
from tools.stand_in.places import SimulatedChannel
from tools.stand_in.process import BotProcess
from tools.stand_in.stand_in import StandIn
from tools.stand_in.state import APPLICATION, TOKEN

__all__ = ["APPLICATION", "TOKEN", "BotProcess", "SimulatedChannel", "SimulatedPerson", "StandIn"]

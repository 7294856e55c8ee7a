import discord
import pytest

from tools.stand_in import StandIn


@pytest.fixture
async def stand_in():
    async with StandIn(speed=50, answer_seconds=20) as stand_in:
        yield stand_in


@pytest.fixture
def server(stand_in):
    return stand_in.add_server()


@pytest.fixture
def channel(server):
    return server.add_channel()


@pytest.fixture
def ann(server):
    return server.add_person("Ann")


@pytest.fixture
async def client(stand_in, channel):
    plain = discord.Client(intents=discord.Intents(guilds=True, guild_messages=True))
    async with stand_in.connected(plain):
        yield plain


@pytest.fixture
def here(client, channel):
    """The channel as the client has it."""
    return client.get_channel(channel.id)


async def code_of(request):
    with pytest.raises(discord.HTTPException) as refused:
        await request
    return refused.value.code


def texts(channel):
    return [message.text for message in channel.messages]

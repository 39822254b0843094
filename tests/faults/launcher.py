"""The real `reckoner` command, with every Discord address pointed at this machine.

python -m tests.faults.launcher PORT ARGUMENTS...
"""

import sys

import discord
import yarl

from bot import cli


def aim_at(port):
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    discord.Asset.BASE = f"http://127.0.0.1:{port}/cdn"


if __name__ == "__main__":
    aim_at(int(sys.argv[1]))
    cli.main(sys.argv[2:])

"""Scan builds from a live server, and place builds in it, through a Mineflayer bot."""

from blockjudge.capture.live.bot import Bot, Server, join
from blockjudge.capture.live.bridge import ServerError, install
from blockjudge.capture.live.plots import Plots
from blockjudge.capture.live.scanning import scan

__all__ = ["Bot", "Plots", "Server", "ServerError", "install", "join", "scan"]

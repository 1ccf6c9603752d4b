"""Scan builds from a live server, and place builds in it, through a Mineflayer bot."""

from blockjudge.capture.live.bot import Bot, join
from blockjudge.capture.live.bridge import install
from blockjudge.capture.live.plots import Plots
from blockjudge.capture.live.scanning import scan
from blockjudge.capture.live.server import Server, ServerError

__all__ = ["Bot", "Plots", "Server", "ServerError", "install", "join", "scan"]

"""The `Build`, block names and states, file formats and structural facts."""

from blockjudge.builds.block import AIR, Block, catalog
from blockjudge.builds.build import Build
from blockjudge.builds.connections import connect
from blockjudge.builds.formats import BUILD_SUFFIXES, read_build, write_build
from blockjudge.builds.source import SCREENSHOT_SUFFIXES, Screenshots, read_screenshots

__all__ = [
    "AIR",
    "BUILD_SUFFIXES",
    "SCREENSHOT_SUFFIXES",
    "Block",
    "Build",
    "Screenshots",
    "catalog",
    "connect",
    "read_build",
    "read_screenshots",
    "write_build",
]

"""Building programs: JavaScript that is run in a sandbox, and the simulated world that it acts on."""

from blockjudge.builds.programs.limits import Limits
from blockjudge.builds.programs.outcome import ProgramResult
from blockjudge.builds.programs.prelude import inventory
from blockjudge.builds.programs.running import SimulatedWorld, open_world, run_program
from blockjudge.builds.programs.syntax import holds_program

__all__ = ["Limits", "ProgramResult", "SimulatedWorld", "holds_program", "inventory", "open_world", "run_program"]

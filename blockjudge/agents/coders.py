"""Controllers in which a language model writes Mineflayer JavaScript."""

from dataclasses import dataclass, replace
from functools import cached_property
from threading import BoundedSemaphore

from PIL.Image import Image

from blockjudge.agents.attempt import Attempt, as_picture, prompt, version_of_prompts
from blockjudge.agents.components import AgentOptions
from blockjudge.agents.imaginators import DESIGN_TOKENS
from blockjudge.agents.protocol import NOTHING, ForfeitError, Goal, Kind, task_rng
from blockjudge.builds import Build, connect
from blockjudge.builds.facts import measure
from blockjudge.builds.programs import Limits, ProgramResult, inventory, run_program
from blockjudge.builds.programs.reply import program_lines, without_thoughts
from blockjudge.builds.programs.syntax import holds_program
from blockjudge.capture import Renderer, encode
from blockjudge.llm import Picture, Reply, Request, Turn, Usage, likely_usage
from blockjudge.llm.apis import CUT_OFF, REFUSED
from blockjudge.llm.spending import PIXELS_PER_TOKEN
from blockjudge.records import Task, fingerprint
from blockjudge.workers import cores

PROGRAM_TOKENS = 2500  # A guess for estimates: a furnished house in about 200 lines.
GOAL_TOKENS = {"none": 0, "text": DESIGN_TOKENS, "picture": 1024**2 // PIXELS_PER_TOKEN}
# Of a program's placements. Most programs lay a corner twice, and that is not worth a call.
MAX_REFUSED = 0.1
# Of the blocks before it. A repair or revision with fewer is a patch or an excerpt, and not the whole program.
MIN_REVISED = 0.25
# Not the study's own views, so that the agent is the same in every study.
VIEWS, VIEW_SIZE = (4, "cutaway"), 512
LIMITS = Limits()

_CORES = BoundedSemaphore(cores())  # Dozens of attempts wait for a model at once. Only so many run a program or draw.


@dataclass(frozen=True)
class Draft:
    """One reply, and what came of its program."""

    reply: Reply
    program: str = ""
    outcome: ProgramResult | None = None

    @property
    def cut_off(self) -> bool:
        return self.reply.flaw == CUT_OFF

    @property
    def build(self) -> Build:
        return self.outcome.build if self.outcome else NOTHING

    @property
    def blocks(self) -> int:
        return self.outcome.placed if self.outcome else 0

    @property
    def sound(self) -> bool:
        if not self.outcome or self.outcome.error or not self.blocks:
            return False
        return self.outcome.refused <= MAX_REFUSED * (self.outcome.refused + self.blocks)

    @property
    def turn(self) -> Turn:
        said = without_thoughts(self.reply.text).strip()
        return Turn("assistant", (said or "(No reply.)",))  # An empty one is rejected.

    @property
    def fault(self) -> str:
        """Why it placed nothing."""
        if self.outcome:
            why = self.outcome.error or next(iter(self.outcome.reasons), "")
            return f"its program placed nothing. {why}".strip()
        if self.cut_off:
            return "its reply ran past the limit of tokens. To allow more, give --max-tokens and a new folder with --as"
        return self.reply.flaw or "the model wrote no program"


class Coder:
    """Has the model write a program, and repair what goes wrong in it."""

    def __init__(self, options: AgentOptions, takes: tuple[Kind, ...]) -> None:
        self.takes, self._options = takes, options
        prompts = version_of_prompts("coder", "task", "order", "outcome", "repair")
        self.version = fingerprint(prompts, options.repairs, MAX_REFUSED, MIN_REVISED)

    def forecast(self, task: Task) -> list[Usage]:
        bare = likely_usage(self._request(_instruction_turn(task, None, 1)), PROGRAM_TOKENS)
        return [Usage(bare.input + max(GOAL_TOKENS[kind] for kind in self.takes), bare.output)]

    def control(self, task: Task, goal: Goal, attempt: Attempt) -> Build:
        order = _instruction_turn(task, goal, attempt.sample)
        draft = self._repaired(attempt, order, self._write(attempt, "Program", order))
        if not draft.blocks:
            raise ForfeitError(draft.fault)
        final = self._improved(attempt, order, draft)
        attempt.note_program(final.program)
        return final.build

    def _improved(self, attempt: Attempt, order: Turn, draft: Draft) -> Draft:
        return draft

    def _repaired(self, attempt: Attempt, order: Turn, draft: Draft) -> Draft:
        """Ask for repairs. Return the first sound draft, unless it is an excerpt, or else the one that placed most.

        A repair is shown the latest draft alone, so that requests do not grow.
        """
        drafts = [draft]
        while not draft.sound and len(drafts) <= self._options.repairs:
            complaint = Turn("user", (prompt("repair", draft=draft),))
            drafts.append(draft := self._write(attempt, f"Repair {len(drafts)}", order, draft.turn, complaint))
        # One that had to be stopped may have run away, so its size says nothing.
        whole = max((each.blocks for each in drafts if each.outcome and not each.outcome.stopped), default=0)
        if draft.sound and draft.blocks >= MIN_REVISED * whole:
            return draft
        return max(reversed(drafts), key=lambda each: each.blocks)

    def _write(self, attempt: Attempt, title: str, *turns: Turn) -> Draft:
        block = next(iter(inventory(attempt.task.materials)), "stone")
        reply = attempt.ask(title, replace(self._request(*turns), mock_reply=prompt("mock", block=block)))
        program = "\n".join(program_lines(reply.text)).strip()
        draft = Draft(reply)
        if reply.flaw not in (CUT_OFF, REFUSED) and holds_program(program):
            task = attempt.task
            with _CORES:
                attempt.check_running()
                seed = task_rng(task, attempt.seed).getrandbits(32)
                outcome = run_program(program, task.materials, seed, LIMITS, survival=True)
            draft = Draft(reply, program, outcome)
        attempt.note("Result", prompt("outcome", draft=draft))
        return draft

    def _request(self, *turns: Turn) -> Request:
        return Request(prompt("coder", seconds=LIMITS.seconds), turns, max_tokens=self._options.max_tokens)


class Reviser(Coder):
    """A coder that then looks at its build's screenshots and facts, and revises. No judge has a part in that."""

    def __init__(self, options: AgentOptions) -> None:
        super().__init__(options, takes=("none", "text", "picture"))
        settings = options.rounds, VIEWS, VIEW_SIZE
        self.version = fingerprint(self.version, version_of_prompts("review"), settings)

    def forecast(self, task: Task) -> list[Usage]:
        (first,) = super().forecast(task)
        views = len(self._renderer.viewpoints) * VIEW_SIZE**2 // PIXELS_PER_TOKEN
        return [first, *[Usage(first.input + PROGRAM_TOKENS + views, PROGRAM_TOKENS)] * self._options.rounds]

    @cached_property
    def _renderer(self) -> Renderer:
        return Renderer(VIEW_SIZE, VIEWS, threads=1)

    def _improved(self, attempt: Attempt, order: Turn, draft: Draft) -> Draft:
        """Ask for revisions. One that stays broken never takes the place of a program that worked."""
        for number in range(1, self._options.rounds + 1):
            revised = self._write(attempt, f"Review {number}", order, draft.turn, self._review(attempt, draft))
            if not revised.program and not revised.cut_off:
                break
            revised = self._repaired(attempt, order, revised)
            least = MIN_REVISED * draft.blocks if revised.sound else draft.blocks
            if revised.blocks >= least and (revised.sound or not draft.sound):
                draft = revised
        return draft

    def _review(self, attempt: Attempt, draft: Draft) -> Turn:
        with _CORES:
            attempt.check_running()
            build = connect(draft.build)
            views, facts = self._renderer.render(build, encode.image), measure(build)
        parts: list[str | Picture] = []
        for viewpoint, view in zip(self._renderer.viewpoints, views, strict=True):
            parts += [viewpoint.label, as_picture(view)]
        return Turn("user", (*parts, prompt("review", draft=draft, facts=facts)))


def _instruction_turn(task: Task, goal: Goal, sample: int) -> Turn:
    design, pictures = goal if isinstance(goal, str) else "", [as_picture(goal)] if isinstance(goal, Image) else []
    stock = inventory(task.materials)
    words = prompt("order", task=task, sample=sample, inventory=stock, design=design, pictured=bool(pictures))
    return Turn("user", (*pictures, words))

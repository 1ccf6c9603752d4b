"""The procedural architect: parse the instruction, choose a form and a palette, then draw, furnish and plant."""

from blockjudge.agents.architect.brief import parse_brief
from blockjudge.agents.architect.forms import Form, choose_form
from blockjudge.agents.architect.grounds import plant
from blockjudge.agents.architect.interior import connect_storeys, furnish
from blockjudge.agents.architect.job import Job
from blockjudge.agents.architect.palette import choose_palette
from blockjudge.agents.architect.walls import decorate_walls
from blockjudge.agents.materials import named_blocks
from blockjudge.agents.protocol import dice
from blockjudge.builds import Build
from blockjudge.records import Task


class Architect:
    """Procedural: a furnished building in its grounds, designed from the words of the instruction."""

    def build(self, task: Task, seed: int) -> Build:
        rng, brief = dice(task, seed), parse_brief(task.instruction)
        form = choose_form(brief)
        named = named_blocks(task.instruction, task.materials)
        job = Job(brief, choose_palette(brief, named, rng.choice(form.defaults).split(), rng), rng)
        draw_building(job, form)
        for body in job.bodies:
            furnish(job, body)
        plant(job)
        return job.canvas.to_build()


def draw_building(job: Job, form: Form) -> None:
    """Draw the building with its windows and stairs, but without furniture or planting."""
    form.draw(job)
    for body in job.bodies:
        decorate_walls(job, body)
    for body in job.bodies:
        connect_storeys(job, body)

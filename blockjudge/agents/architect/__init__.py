"""The procedural architect: parse the instruction, choose a form and a palette, then draw, furnish and plant."""

from collections.abc import Callable
from dataclasses import dataclass

from blockjudge.agents.architect.castles import castle, fortress, lighthouse, tower
from blockjudge.agents.architect.design import Brief, Job, choose_palette, find, parse_brief
from blockjudge.agents.architect.grounds import plant
from blockjudge.agents.architect.houses import cottage, house, mansion, modern, plain
from blockjudge.agents.architect.interior import connect_storeys, furnish
from blockjudge.agents.architect.landmarks import gallery, igloo, pyramid, rotunda, station, volcano
from blockjudge.agents.architect.temples import church, hall, pagoda, palace
from blockjudge.agents.architect.walls import decorate_walls
from blockjudge.agents.canvas import named_blocks
from blockjudge.agents.protocol import task_rng
from blockjudge.builds import Build
from blockjudge.records import Task


@dataclass(frozen=True)
class Form:
    """A kind of building: the function that draws it, and the words that ask for it."""

    draw: Callable[[Job], None]
    nouns: str
    styles: str  # Words that suggest this form where the noun is as vague as "building".
    defaults: tuple[str, ...]  # Choices of "walls [frame [roof]]" for an instruction that names no material.

    @property
    def name(self) -> str:
        return self.nouns.partition("|")[0]


FORMS = (
    Form(modern, "skyscraper|high-rise|office|apartment|hotel", "modern|contemporary|minimalist", ("quartz_block",)),
    Form(station, "spaceport|space ?(?:station|base)|(?:moon|mars|lunar) ?base", "futuristic|sci-fi", ("iron_block",)),
    Form(gallery, "gallery|sculpture|pavilion", "artistic|abstract|sculptural", ("light_blue_stained_glass",)),
    Form(
        pagoda,
        "pagoda|shrine|tea ?house|dojo|(?:japanese|chinese|buddhist) temple",
        "japanese|chinese",
        ("white_concrete stripped_mangrove_log deepslate_tiles", "birch_planks red_concrete dark_prismarine"),
    ),
    Form(palace, "palace|mosque|taj mahal|mausoleum", "arabian|persian|mughal|moorish", ("sandstone", "quartz_block")),
    Form(pyramid, "pyramid|ziggurat|tomb", "egyptian|mayan|aztec|pyramidal", ("sandstone",)),
    Form(castle, "castle|chateau|château", "fairy-?tale", ("stone_bricks", "calcite stone_bricks dark_prismarine")),
    Form(fortress, "fortress|fort|citadel|stronghold|bastion|prison", "fortified", ("stone_bricks", "cobblestone")),
    Form(tower, "tower|(?:watch|clock|bell)tower|belfry|windmill", "towering", ("stone_bricks", "calcite")),
    Form(lighthouse, "lighthouse", "", ("white_concrete red_concrete red_nether_bricks",)),
    Form(igloo, "igloo", "", ("snow_block",)),
    Form(church, "church|cathedral|chapel|abbey", "gothic", ("stone_bricks", "bricks")),
    Form(rotunda, "dome|observatory|planetarium|rotunda|greenhouse", "domed|underwater", ("quartz_block",)),
    Form(volcano, "volcano|mountain", "volcanic", ("tuff basalt", "andesite tuff")),
    Form(mansion, "mansion|manor|estate|inn|school", "luxurious|stately", ("bricks", "calcite", "birch_planks")),
    Form(
        hall,
        "temple|hall|library|museum|bank|capitol|parliament|courthouse|theat(?:re|er)",
        "(?:grand|majestic|monumental)(?! house| home)|classical|greek|roman",
        ("quartz_block", "smooth_sandstone"),
    ),
    Form(cottage, "cottage|cabin|hut|lodge|bungalow|barn|shack|shed", "cosy|cozy|rustic", ("oak_planks", "calcite")),
    Form(plain, "workshop|warehouse|shop|factory|barracks|stable", "", ("bricks", "spruce_planks", "cobblestone")),
)
HOUSE = Form(house, "house|home|villa", "", ("calcite", "oak_planks", "bricks", "birch_planks", "white_terracotta"))


def choose_form(brief: Brief) -> Form:
    """Choose by a noun in the subject, then by a style word, then by a noun anywhere. The default is a house."""
    by_style = (form for form in FORMS if form.styles and find(form.styles, brief.text))
    form = _by_noun(brief.subject) or next(by_style, None)
    return form or (HOUSE if find(HOUSE.nouns, brief.subject) else _by_noun(brief.text) or HOUSE)


def _by_noun(text: str) -> Form | None:
    """Return the form of the first noun in the text. Of two in a row the second counts: a castle tower is a tower."""
    found = sorted((match.span(), place) for place, form in enumerate(FORMS) if (match := find(form.nouns, text)))
    starts = {start for (start, _), _ in found}
    return next((FORMS[place] for (_, end), place in found if end + 1 not in starts), None)


class Architect:
    """Procedural: a furnished building in its grounds, designed from the words of the instruction."""

    def build(self, task: Task, seed: int) -> Build:
        rng, brief = task_rng(task, seed), parse_brief(task.instruction)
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

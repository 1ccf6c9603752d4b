"""The forms that the architect knows, and which of them an instruction asks for."""

from collections.abc import Callable
from dataclasses import dataclass

from blockjudge.agents.architect.brief import Brief, find
from blockjudge.agents.architect.forms.castles import castle, fortress, lighthouse, tower
from blockjudge.agents.architect.forms.domes import igloo, rotunda, station
from blockjudge.agents.architect.forms.houses import cottage, house, mansion, modern, plain
from blockjudge.agents.architect.forms.landmarks import gallery, pyramid, volcano
from blockjudge.agents.architect.forms.temples import church, hall, pagoda, palace
from blockjudge.agents.architect.job import Job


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

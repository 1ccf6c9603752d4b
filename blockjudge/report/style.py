"""The look that pages and charts share: their colours, and the environment of the HTML templates."""

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from blockjudge.records import plural

# Okabe and Ito's colours, which people with any common colour blindness can tell apart.
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#7a5195", "#8c8c1e")
INK, FAINT, RULE = "#1f2933", "#66727f", "#dde2e7"
JUDGE, PEOPLE = "#334e68", "#d55e00"


def colour_of(place: int) -> str:
    """Return the colour of the agent at this index. Agents beyond the palette are grey, and left off the radar."""
    return COLOURS[place] if place < len(COLOURS) else FAINT


def html_templates(package: str) -> Environment:
    """Return a package's templates, and behind them the report's. They escape users' and models' text."""
    loader = ChoiceLoader([PackageLoader(package), PackageLoader(__package__)])
    pages = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    pages.globals["plural"] = plural
    return pages

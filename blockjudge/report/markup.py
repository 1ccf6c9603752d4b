"""The Jinja environment for HTML, which escapes users' and models' text."""

from jinja2 import BaseLoader, Environment, StrictUndefined


def html_templates(loader: BaseLoader) -> Environment:
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)

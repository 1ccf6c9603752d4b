"""Render the HTML templates as parts of a Streamlit page.

Streamlit reads nearly every string as Markdown, so all that comes from a study goes through the templates here, which
escape it. The one exception is a select box's options, which it shows as they are.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer
from streamlit.runtime import get_instance

from blockjudge.records import fingerprint
from blockjudge.report.gallery import overall_of
from blockjudge.report.statistics import name_raters
from blockjudge.report.style import html_templates


def picture(jpeg: Path | bytes) -> str:
    """Return an address for a picture. Streamlit serves it only as long as some visitor's page shows it."""
    data = jpeg.read_bytes() if isinstance(jpeg, Path) else jpeg
    # Private: st.image gives no address. tests/surveys/test_streamlit.py fails if it goes.
    return "." + get_instance().media_file_mgr.add(data, "image/jpeg", f"picture-{hash(data)}")


_TEMPLATES = html_templates(__package__)
_TEMPLATES.globals.update(picture=picture, name_raters=name_raters, overall_of=overall_of)
_TEMPLATES.globals["view_url"] = lambda _exhibit, view: picture(view.path)


def show(part: str, *, on_choice: Callable[[str], None] | None = None, key: str = "", **values: Any) -> None:
    """Render a template's macro, named as in "builds.gallery", with `values` as its arguments.

    `on_choice` is called with the `data-choice` of a button that was pressed.
    """
    template, macro = part.split(".")
    html = getattr(_TEMPLATES.get_template(f"{template}.html").module, macro)(**values)
    key = f"{template}-{macro}-{key}"
    chosen = (lambda: on_choice(st.session_state[key].choice)) if on_choice else (lambda: None)
    _panel()(key=key, data={"html": str(html)}, on_choice_change=chosen)


def advise(title: str, text: str, *commands: str) -> None:
    """Show what is missing, and the commands that supply it."""
    show("parts.advice", key=fingerprint(title), title=title, text=text, commands=commands)


@contextmanager
def paged(count: int, per_page: int, key: str) -> Iterator[slice]:
    """Yield the slice of a long list that is on the reader's current page, and put the page buttons below it."""
    pages, above = -(-count // per_page), st.container()
    page = st.pagination(pages, key=key, persist_state="page") if pages > 1 else 1
    with above:
        yield slice((page - 1) * per_page, page * per_page)


@cache
def _panel() -> ComponentRenderer:
    """Register the component that holds our HTML. The report's styles apply inside it, and only there."""
    report, own, script = (
        _TEMPLATES.get_template(name).render() for name in ("report.css", "dashboard.css", "panel.js")
    )
    styles = report.replace(":root", ":host") + own
    return st.components.v2.component("blockjudge_panel", html="<main></main>", css=styles, js=script)

"""The researcher's dashboard, and the two ways of starting it."""

import logging
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from blockjudge import serving
from blockjudge.records import BlockjudgeError

log = logging.getLogger(__name__)

# The report's colours and font.
_THEME = {
    "theme.base": "light",
    "theme.primaryColor": "#0072b2",
    "theme.backgroundColor": "#f5f7f9",
    "theme.secondaryBackgroundColor": "#ffffff",
    "theme.textColor": "#1f2933",
    "theme.borderColor": "#dde2e7",
    "theme.showWidgetBorder": True,
    "theme.font": "system-ui, -apple-system, Segoe UI, Roboto, sans-serif",
    "theme.paddingTop": "1.2rem",
    "theme.paddingBottom": "3rem",
}


def serve(study: Path, host: str, port: int) -> None:
    """Serve a study's dashboard until interrupted."""
    auth = serving.PasswordAuth(host)
    serving.require_free(host, port)
    serving.serve(_site(study, auth, host, port), host, port, options=_THEME | auth.options)


def under_streamlit_run() -> dict[str, Any]:
    """Return the arguments of `st.App`, for a Streamlit that has already read its options and chosen its address."""
    from streamlit import config

    host, port = config.get_option("server.address") or "0.0.0.0", config.get_option("server.port")
    logging.basicConfig(format="%(message)s")
    log.setLevel(logging.INFO)
    try:
        auth = serving.PasswordAuth(host)
    except BlockjudgeError as error:
        log.error("%s", error)
        raise SystemExit(2) from None
    # Private: st.set_option takes only a few options. tests/surveys/test_streamlit.py fails if it goes.
    for name, value in serving.options_for(host, port, _THEME | auth.options).items():
        config.set_option(name, value)
    study = Path(sys.argv[1] if sys.argv[1:] else ".")
    return serving.app_arguments(_site(study, auth, host, port))


def _site(study: Path, auth: serving.PasswordAuth, host: str, port: int) -> Callable[[], None]:
    from blockjudge.dashboard.site import render
    from blockjudge.dashboard.watcher import StudyWatcher

    log.info("The dashboard is at %s (Ctrl-C stops it).", serving.url_of(host, port))
    return partial(render, StudyWatcher(study), auth)

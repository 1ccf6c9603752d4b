"""The survey as a Streamlit app. The page is one component, since stock widgets can vote on a pair that nobody saw."""

import gc
import json
import logging
import threading
import time
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import streamlit as st
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from streamlit.runtime import runtime

from blockjudge import serving
from blockjudge.records import BlockjudgeError
from blockjudge.store import open_store
from blockjudge.study import open_study
from blockjudge.surveys.survey import Survey
from blockjudge.surveys.visits import LINK, VisitHandler, pictures_at

log = logging.getLogger(__name__)

WEB = Path(__file__).with_name("web")
REFRESH_SECONDS = 30
FLUSH_SECONDS = 0.04  # How often Streamlit polls every open page for messages to send. Its default is 0.005.
# Streamlit sends a component's code again with every click, so this only fetches the real code.
LOADER = """export default (component) => {
  import(new URL("survey/web/survey.js", location.href)).then((page) => page.show(component));
};"""
OPTIONS = {
    "runner.fastReruns": False,  # A resent answer waits for the first, and starts no second thread.
    "server.maxMessageSize": 1,  # Megabytes.
    "server.maxUploadSize": 1,
}


def run_survey(root: Path, host: str, port: int) -> None:
    """Serve a study's survey until interrupted."""
    study = open_study(root)
    serving.require_free(host, port)
    log.info("Getting the builds' pictures and the attention checks ready. Those not yet drawn take a while.")
    with open_store(study.store) as store:
        store.require_writable()  # Or the first to find out would be a rater.
        survey = Survey(study, store)
        handler = VisitHandler(survey)
        threading.Thread(target=_refresh_forever, args=[survey], daemon=True).start()
        _announce(survey, host, port)
        routes = _routes(handler, study.private / "views")
        gc.freeze()  # Or each full collection would go through every module and item, while all raters wait.
        # Private: Streamlit has no option for it. tests/surveys/test_streamlit.py fails if it goes.
        vars(runtime)["MESSAGE_FLUSH_INTERVAL_SECS"] = FLUSH_SECONDS
        serving.serve(partial(_page, handler), host, port, routes=routes, options=OPTIONS)


def _page(handler: VisitHandler) -> None:
    query = st.query_params.to_dict()
    try:
        screen, link = handler.visit(query, st.session_state.pop("received", None))
    except Exception as error:  # The page keeps its answer and sends it again.
        log.error("A rater's page could not be served. %s", error, exc_info=not isinstance(error, BlockjudgeError))
        screen, link = {"kind": "trouble"}, None
    if link and query.get(LINK) != link:
        st.query_params.from_dict({LINK: link})
    # As bytes, which Streamlit does not search for data frames.
    _component()(key="page", data=json.dumps(screen).encode(), on_message_change=_receive)


def _receive() -> None:
    st.session_state["received"] = st.session_state["page"].get("message")


@cache
def _component() -> Callable[..., Any]:
    return st.components.v2.component("survey", js=LOADER)


def _routes(handler: VisitHandler, views: Path) -> list[BaseRoute]:
    words = handler.wording.for_page()

    async def send_words(_request: Request) -> Response:
        return JSONResponse(words, headers={"Cache-Control": "no-cache"})

    async def send_pictures(request: Request) -> Response:
        return pictures_at(views, request.path_params["address"])

    return [
        Route("/survey/words", send_words),
        Route("/survey/pictures/{address:path}", send_pictures),
        Mount("/survey/web", StaticFiles(directory=WEB)),
    ]


def _refresh_forever(survey: Survey) -> None:
    while True:
        time.sleep(REFRESH_SECONDS)
        try:
            survey.refresh()
        except (BlockjudgeError, OSError) as error:
            log.warning("The study could not be read again, so the survey keeps its current builds. %s", error)
        except Exception:
            log.exception("The study could not be read again, so the survey keeps its current builds.")


def _announce(survey: Survey, host: str, port: int) -> None:
    plan, settings = survey.plan(), survey.settings
    counts = (plan.count(kind) for kind in ("pair", "check", "single"))
    log.info("For each rater: comparisons %d, attention checks %d, builds to score %d.", *counts)
    test_query = f"?{settings.id_parameter}=trial" if settings.id_parameter else ""
    log.info("Survey: %s%s (Ctrl-C stops it, and loses no answer)", serving.url_of(host, port), test_query)
    if serving.is_loopback(host):
        log.info("Only this machine can reach it. docs/survey.md shows how to put it online.")
    elif not settings.access_code:
        log.warning("Anyone who finds it can take part. Set access_code under [survey] in study.toml.")

"""The private parts of Streamlit that we use. An assignment to one that is gone would otherwise fail silently."""

import inspect

import pytest
import streamlit as st
from streamlit import config
from streamlit.runtime import Runtime, runtime
from streamlit.runtime.media_file_manager import MediaFileManager
from streamlit.runtime.memory_media_file_storage import MemoryMediaFileStorage

from blockjudge import dashboard, serving
from blockjudge.dashboard import panels
from blockjudge.surveys import app


def test_sessions_still_take_their_script_path_from_the_attribute_that_we_overwrite():
    assert "self._main_script_path" in inspect.getsource(Runtime.connect_session)


def test_the_runtime_still_sleeps_for_the_interval_that_the_survey_sets():
    assert 0 < runtime.MESSAGE_FLUSH_INTERVAL_SECS < app.FLUSH_SECONDS
    assert "sleep(MESSAGE_FLUSH_INTERVAL_SECS)" in inspect.getsource(Runtime)


def test_the_media_file_manager_still_gives_a_picture_an_address(monkeypatch):
    storage, instance = MemoryMediaFileStorage("/media"), object.__new__(Runtime)
    instance._media_file_mgr = MediaFileManager(storage)
    monkeypatch.setattr(Runtime, "_instance", instance)
    assert storage.get_file(panels.picture(b"a picture").removeprefix("./media/")).content == b"a picture"


@pytest.mark.parametrize("name", [*serving.OPTIONS, *app.OPTIONS, *dashboard._THEME, "server.allowedHosts"])
def test_every_option_that_we_set_still_exists(name):
    st.get_option(name)  # It raises for an unknown one, which Streamlit would only warn of.


def test_a_server_option_can_still_be_set_from_a_script(monkeypatch):
    monkeypatch.setattr(config, "_config_options", None)
    config.set_option("server.baseUrlPath", "somewhere")
    assert st.get_option("server.baseUrlPath") == "somewhere"

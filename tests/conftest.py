"""Fixtures for the end-to-end tests, which run the program and read its PDFs back."""
import pytest

from support import Adjutant, text


@pytest.fixture
def adjutant(tmp_path):
    """Runs the program in an empty folder of the test's own."""
    return Adjutant(tmp_path)


@pytest.fixture(scope="module")
def sheet(request, tmp_path_factory):
    """The text of the reference sheet for the module's RULESET."""
    game = request.module.RULESET
    return text(Adjutant(tmp_path_factory.mktemp(game)).pdf("--ruleset", game, "qrs"))

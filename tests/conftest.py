"""Fixtures for the end-to-end tests, which run the program and read its PDFs back."""
import pytest

from support import Adjutant


@pytest.fixture
def adjutant(tmp_path):
    """Runs the program in an empty folder of the test's own."""
    return Adjutant(tmp_path)

import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

quick = settings(deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
settings.register_profile("quick", quick, max_examples=60)
settings.register_profile("long", quick, max_examples=5000)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def public_data():
    """The folder of public data sets, which the repository does not hold."""
    folder = os.environ.get("SHEETMINE_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("SHEETMINE_DATA does not name the folder of public data")
    return Path(folder)

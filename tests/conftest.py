import gc

import pytest
from hypothesis import HealthCheck, settings

from tests.exports import export_once

# Seeded and untimed, so that a failure repeats and a busy machine causes none.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# The tests make millions of small values. Collecting them less often saves a tenth of the time.
gc.set_threshold(100_000)


@pytest.fixture(scope="session")
def export_folder(tmp_path_factory, worker_id):
    """A real export, which no test may change."""
    own = tmp_path_factory.getbasetemp()
    return export_once(own if worker_id == "master" else own.parent)

from hypothesis import HealthCheck, settings

# Seeded and untimed, so that a failure repeats and a busy machine causes none.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

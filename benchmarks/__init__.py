"""Each module measures one part against its target: `python -m benchmarks.NAME`."""

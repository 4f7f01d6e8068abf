"""The benchmarks that tools/bench runs. Each yields rows of figures."""

Row = dict[str, object]

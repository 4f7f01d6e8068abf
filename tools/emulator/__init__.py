"""Runs firmware images on an emulated Arduino, for the tests and the benchmark."""

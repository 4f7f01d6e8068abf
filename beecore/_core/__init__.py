"""The Python mirror of the C core, and the binding to the core itself."""

"""The serial protocol, as docs/protocol.md specifies it."""

"""The `beecore` command."""

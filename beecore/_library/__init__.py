"""The headless library: games, records, editions and simulation."""

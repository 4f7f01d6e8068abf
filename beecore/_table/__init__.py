"""One running game with its seats, devices and saving."""

"""The panel: any game as a few rows of text, lit buttons and LEDs."""

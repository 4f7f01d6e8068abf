"""The kiosk: a web page in front of the table."""

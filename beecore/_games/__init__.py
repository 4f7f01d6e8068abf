"""A folder for each game, and the registry that names them."""

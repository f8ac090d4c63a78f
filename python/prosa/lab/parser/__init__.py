"""Training the network that parses sentences and links templates."""

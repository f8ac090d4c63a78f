"""Training the model of word order."""

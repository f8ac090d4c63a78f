"""Training, conversion and evaluation. Nothing that writes text imports this."""

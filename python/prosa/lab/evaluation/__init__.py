"""The experiments behind `prosa evaluate`."""

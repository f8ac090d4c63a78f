"""The page and the API of `prosa serve`."""

"""Tools that prepare corpora: annotation, conversion and correction."""

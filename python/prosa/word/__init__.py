"""Word in, Word out: an ordinary .docx as a template. It needs the extra `word`."""

from prosa.errors import needing

with needing("a Word document", "word", "python-docx"):
    from prosa.word.template import WordTemplate

__all__ = ["WordTemplate"]

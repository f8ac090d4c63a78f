"""Messages inside other languages: blocks of Jinja and Django templates, and translations."""

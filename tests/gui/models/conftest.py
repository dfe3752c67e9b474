from tests.gui.comparing import click, invented, open_page

__all__ = ["click", "invented", "open_page"]

"""The `project` commands."""

import typer

from explorer.cli.curation import deciding, files, teamwork

_project = typer.Typer(no_args_is_help=True)
for _group in (deciding, teamwork, files):
    _project.add_typer(_group.commands)

app = typer.Typer()
app.add_typer(_project, name="project", help="Decide on a wordnet, work in a team, and export.")

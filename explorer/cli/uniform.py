"""One set of options that every command takes."""

import functools
import inspect
from collections.abc import Callable
from copy import copy
from typing import Annotated, Any, get_args

from explorer.cli.options import open_thesaurus


def ignoring_settings(command: Callable[..., None]) -> Callable[..., None]:
    """Accept the wordnet and the settings, so that a script can give every command the same ones.

    Raw counts do not depend on them.
    """
    own = inspect.signature(command).parameters
    shared = dict(inspect.signature(open_thesaurus).parameters)
    del shared["index"]

    @functools.wraps(command)
    def run(**values: Any) -> None:
        command(**{name: values[name] for name in own})

    parameters = list(own.values())
    for name in [name for name in shared if name not in own]:
        kind, option = get_args(shared[name].annotation)
        option = copy(option)
        option.hidden = True
        parameters.append(shared[name].replace(annotation=Annotated[kind, option]))
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run

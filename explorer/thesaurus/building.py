"""Making and growing an index that is ready to browse: counts, then the default's vectors."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from explorer import index as indexes
from explorer.index import Index
from explorer.progress import Progress
from explorer.similarity.spaces import prebuild

Options = ParamSpec("Options")


def _with_vectors[**Options](make: Callable[Options, Index]) -> Callable[Options, Index]:
    @wraps(make)
    def run(*arguments: Options.args, **options: Options.kwargs) -> Index:
        def finish(index: Index, progress: Progress) -> None:
            prebuild(index, progress, compact=bool(options.get("compact")))

        options["finish"] = finish
        return make(*arguments, **options)

    return run


build = _with_vectors(indexes.build_index)
add_sources = _with_vectors(indexes.add_sources)
remove_sources = _with_vectors(indexes.remove_sources)

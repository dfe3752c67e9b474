"""Building an index, and adding and removing its sources."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from explorer.corpus.options import ReadOptions
from explorer.corpus.relations import RELATIONS
from explorer.errors import ExplorerError, InputError, Unsupported
from explorer.index.index import Index
from explorer.index.manifest import IndexedSource, Manifest
from explorer.index.store import Store, claim
from explorer.language import UNDETERMINED
from explorer.language.morphology import morphology_of
from explorer.progress import Progress
from explorer.version import VERSION
lazy from explorer.corpus.sources import find_sources
lazy from explorer.executor import open_executor
lazy from explorer.index.assembly import assemble
lazy from explorer.index.sharding import check_space, read_sources, shards_name

if TYPE_CHECKING:
    from explorer.corpus.sources import Source

Location = str | PathLike[str]
Finish = Callable[[Index, Progress], None]

# Below this many bytes of CoNLL-U, starting processes takes longer than reading.
_WORTH_PROCESSES = 40_000_000
_WORTH_PARSER_PROCESSES = 500_000
_USUAL = ReadOptions()


@dataclass(frozen=True)
class _Plan:
    name: str
    note: str
    proximity: bool
    compact: bool = False


def build_index(
    inputs: Location | Iterable[Location],
    output: Location,
    *,
    options: ReadOptions = _USUAL,
    name: str | None = None,
    note: str = "",
    compact: bool = False,
    scheduler: str | None = None,
    workers: int | None = None,
    finish: Finish | None = None,
    progress: Progress | None = None,
) -> Index:
    """Build the index of `inputs`, each a file or folder, in the folder `output`.

    An index that is there already stays whole until the new one replaces it, and a build that
    was stopped resumes. `compact` keeps only compressed counts: no sentences, shards or paths.
    `finish` may add files to the complete index before it is published.
    """
    progress, path = progress or Progress(), Path(output).expanduser()
    sources = _find(inputs, options, progress)
    plan = _Plan(name or path.resolve().name, note, options.proximity, compact)
    with claim(path) as store:
        indexed = _read(store, sources, [], options, scheduler, workers, progress)
        _publish(store, indexed, plan, finish, progress)
        return Index.open(path)


def add_sources(
    inputs: Location | Iterable[Location],
    output: Location,
    *,
    options: ReadOptions = _USUAL,
    scheduler: str | None = None,
    workers: int | None = None,
    finish: Finish | None = None,
    progress: Progress | None = None,
) -> Index:
    """Add `inputs` to the index in `output` without reading its other sources again.

    An input that is a source already replaces its earlier self. Whether proximity is counted
    follows from the index.
    """
    progress, path = progress or Progress(), Path(output).expanduser()
    _plan_of(path)  # Refuses what is no index, before `claim` writes anything in it.
    with claim(path) as store:
        plan, before = _plan_of(path)
        options = replace(options, proximity=plan.proximity)
        sources = _find(inputs, options, progress)
        kept = [old for old in before if not any(_replaces(new, old) for new in sources)]
        added = _read(store, sources, kept, options, scheduler, workers, progress)
        _publish(store, _joined(kept, added), plan, finish, progress)
        return Index.open(path)


def remove_sources(
    names: Location | Iterable[Location],
    output: Location,
    *,
    finish: Finish | None = None,
    progress: Progress | None = None,
) -> Index:
    """Take sources, given by name or path, out of the index in `output`. Reads no corpus."""
    progress, path = progress or Progress(), Path(output).expanduser()
    _plan_of(path)  # Refuses what is no index, before `claim` writes anything in it.
    with claim(path) as store:
        plan, before = _plan_of(path)
        unwanted = [_named(name, before) for name in _several(names)]
        if not (kept := [source for source in before if source not in unwanted]):
            raise ExplorerError("An index needs a source. To be rid of it, delete its folder.")
        check_space(store, [], kept, plan.proximity)
        _publish(store, kept, plan, finish, progress)
        return Index.open(path)


def _several(given: Location | Iterable[Location]) -> list[Location]:
    return [given] if isinstance(given, str | PathLike) else list(given)


def _find(
    inputs: Location | Iterable[Location], options: ReadOptions, progress: Progress
) -> list[Source]:
    if not (paths := _several(inputs)):
        raise ExplorerError("Give at least one file or folder to read.")
    return find_sources(paths, options, progress=progress)


def _plan_of(path: Path) -> tuple[_Plan, tuple[IndexedSource, ...]]:
    manifest = Index.open(path).manifest
    if not all(source.shards for source in manifest.sources):
        raise Unsupported(
            f"The index {manifest.name} holds only its totals, so its sources cannot change. "
            "Build a new index from the corpus files."
        )
    return _Plan(manifest.name, manifest.note, manifest.proximity), manifest.sources


def _named(name: Location, sources: Sequence[IndexedSource]) -> IndexedSource:
    by_name = (source for source in sources if source.name == name)
    by_path = (source for source in sources if Path(source.path).resolve() == Path(name).resolve())
    if found := next(chain(by_name, by_path), None):
        return found
    known = ", ".join(source.name for source in sources)
    raise ExplorerError(f"The index has no source '{name}'. It has {known}.")


def _replaces(new: Source, old: IndexedSource) -> bool:
    """Whether `new` is `old` changed or moved. No file may come to count twice."""
    path, old_path = new.path.resolve(), Path(old.path).resolve()
    if path == old_path or shards_name(new) == old.shards:
        return True
    if path.is_relative_to(old_path):
        remedy = "add that folder again to bring it up to date"
        raise InputError(new.path, f"this lies in the source '{old.name}'; {remedy}")
    if old_path.is_relative_to(path) and old_path.exists():
        remedy = "remove that source first, or add the other files by themselves"
        raise InputError(new.path, f"this holds the source '{old.name}'; {remedy}")
    return False


def _joined(kept: Sequence[IndexedSource], added: Sequence[IndexedSource]) -> list[IndexedSource]:
    sources = list(kept)
    for source in added:
        taken = {other.name for other in sources}
        names = chain([source.name], (f"{source.name} {number}" for number in count(2)))
        sources.append(replace(source, name=next(name for name in names if name not in taken)))
    return sources


def _read(
    store: Store,
    sources: Sequence[Source],
    kept: Sequence[IndexedSource],
    options: ReadOptions,
    scheduler: str | None,
    workers: int | None,
    progress: Progress,
) -> list[IndexedSource]:
    check_space(store, sources, kept, options.proximity)
    work = sum(
        source.unpacked / (_WORTH_PARSER_PROCESSES if source.needs_parser else _WORTH_PROCESSES)
        for source in sources
    )
    with open_executor(scheduler=scheduler, workers=workers, processes=work >= 1) as executor:
        return read_sources(sources, store, options, executor, progress)


def _publish(
    store: Store,
    sources: Sequence[IndexedSource],
    plan: _Plan,
    finish: Finish | None,
    progress: Progress,
) -> None:
    language = _main_language(sources, progress)
    with store.new_generation() as folder:
        made = assemble(
            sources, store.shards, folder, morphology_of(language), plan.compact, progress
        )
        Manifest(
            id=made.id,
            name=plan.name,
            note=plan.note,
            language=language,
            proximity=plan.proximity,
            has_sentences=made.has_sentences,
            sources=tuple(map(_without_paths, made.sources)) if plan.compact else made.sources,
            totals=made.totals,
            files={file.name: file.stat().st_size for file in sorted(folder.glob("*.arrays"))},
            built_with=VERSION,
        ).write(folder)
        progress.tally(
            {r.name: int(made.totals[r.name].tokens) for r in RELATIONS if r.name in made.totals}
            | {"tokens": sum(s.tokens for s in sources), "skipped": sum(s.skipped for s in sources)}
        )
        if finish:
            finish(Index(store.path, folder), progress)
        progress.check()
    store.tidy()


def _without_paths(source: IndexedSource) -> IndexedSource:
    return replace(source, path="", problems=(), shards="", pieces=())


def _main_language(sources: Sequence[IndexedSource], progress: Progress) -> str:
    tokens: Counter[str] = Counter()
    for source in sources:
        tokens[source.language] += source.tokens
    language = max(tokens, key=lambda code: (tokens[code], code != UNDETERMINED))
    for source in sources:
        if source.language != language and source.tokens:
            progress.warn(
                f"{source.name} seems to be in another language ({source.language}) than most "
                f"of the index ({language})."
            )
    return language

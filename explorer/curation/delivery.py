"""A project's additions to a wordnet file, and from such a file back into a project."""

from collections import defaultdict
from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from explorer.curation.decisions import (
    ACCEPT,
    HYPERNYM,
    HYPONYM,
    REVIEW,
    SYNONYM,
    SYNSET,
    Decision,
    Proposal,
)
from explorer.curation.draft import new_synset_id
from explorer.curation.project import Project
from explorer.errors import ExplorerError, InputError
from explorer.progress import Progress
from explorer.wordnet import Additions, Wordnet, export_additions, read_additions


def export_project(
    project: Project,
    wordnet: Wordnet,
    path: str | Path,
    format: str = "extension",
    *,
    about: Mapping[str, str] | None = None,
    extends: str | None = None,
    encoding: str = "utf-8",
    progress: Progress | None = None,
) -> Additions:
    """Write the accepted additions in one of `explorer.wordnet.EXPORT_FORMATS`, and return them."""
    path, progress = Path(path), progress or Progress()
    if (
        path.suffix.lower() == project.path.suffix.lower() != ""
        or path.resolve() == project.path.resolve()
    ):
        raise ExplorerError(f"{path} is the name of a project. Choose another name for the export.")
    fit = project.fit(wordnet)
    if fit.warning:
        progress.warn(fit.warning)
    about = {"Project": project.path.stem, **(about or {})}
    return export_additions(
        wordnet.base,
        fit.additions,
        path,
        format,
        about=about,
        extends=extends,
        encoding=encoding,
        progress=progress,
    )


def import_additions(
    project: Project,
    wordnet: Wordnet,
    path: str | Path,
    *,
    encoding: str = "utf-8",
    progress: Progress | None = None,
) -> list[Decision]:
    """Accept what an export adds to the wordnet, as one step. Standing decisions stay."""
    path, progress = Path(path), progress or Progress()
    additions = read_additions(wordnet.base, path, encoding=encoding, progress=progress)
    evidence = f"Read from {path.name}"
    with project.drafting(REVIEW, wordnet, path.name) as draft:
        found = (draft.signed(d._replace(evidence=evidence)) for d in _decisions(additions, path))
        fresh = []
        for decision in found:
            standing = draft.saved.standing.get(decision[:3])
            if standing is None:
                fresh.append(decision)
            elif standing.verdict != ACCEPT:
                draft.hold(decision)
                progress.warn(
                    f"The project decided otherwise on '{decision.subject}': see its conflicts."
                )
        for refusal in draft.try_all(fresh):
            progress.warn(f"Left out: {refusal}")
    return draft.decisions


def _decisions(additions: Additions, path: Path) -> list[Decision]:
    glosses, members, mothers = dict(additions.synsets), defaultdict(list), defaultdict(list)
    for word, id in additions.senses:
        members[id].append(word)
    for source, type, target in additions.links:
        if type == HYPERNYM:
            mothers[source].append(target)
    try:
        order = list(TopologicalSorter({id: mothers[id] for id in glosses}).static_order())
    except CycleError as error:
        raise InputError(
            path, f"its new synsets form a cycle: {', '.join(error.args[1])}"
        ) from error
    ids: dict[str, str] = {}
    decisions, implied = [], set()
    for id in filter(glosses.__contains__, order):
        if not members[id]:
            raise InputError(path, f"the new synset {id} has no word")
        # One of its words made the synset, under one of its mothers. Our own ids tell which.
        origins = [
            Proposal(HYPONYM if mother else SYNSET, word, ids.get(mother, mother))
            for mother in (*mothers[id], "")
            for word in members[id]
        ]
        origin = next((each for each in origins if new_synset_id(each) == id), origins[0])
        ids[id] = new_synset_id(origin)
        decisions.append(origin.accept(definition=glosses[id]))
        implied |= {(SYNONYM, origin.subject, ids[id]), (HYPERNYM, ids[id], origin.target)}
    rest = [Proposal(SYNONYM, word, ids.get(id, id)) for word, id in additions.senses]
    rest += [Proposal(type, ids.get(a, a), ids.get(b, b)) for a, type, b in additions.links]
    return decisions + [proposal.accept() for proposal in rest if proposal not in implied]

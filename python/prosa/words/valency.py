"""What follows each word in some trees, which `prolog/morphology/valency.pl` reads.

A row is a verb, a reflexive one (*negar-se*), or a noun or an adjective that takes a clause
(*medo/nominal*). Its fields count its uses, `all`, and these frames:

| `inverted`      | its subject follows it                                             |
| `noun:P`        | a phrase after the preposition P, or with no P, an object          |
| `infinitive:P`  | an infinitive                                                      |
| `controlled:P`  | an object and an infinitive; a passive counts too                  |
| `finite`        | a finite clause, which may also be `subjunctive` and `subjectless` |

`finite` is written even when it is zero, since older counts lack it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from prosa.conllu import Sentence, Token
from prosa.words import sorted_file

FILE = "verbs.tsv"
HEADER = "prosa-verbs 1"

_Dependents = Mapping[int | None, Sequence[Token]]


def train(trees: Iterable[Sentence], folder: Path, base: Path | None = None) -> None:
    """Count the frames of words into `folder`, on top of those in the folder `base`."""
    counts: defaultdict[str, Counter[str]] = defaultdict(lambda: Counter(finite=0))
    if base is not None and (base / FILE).exists():
        for verb, *fields in sorted_file.rows(base / FILE, HEADER):
            pairs = (field.rpartition("=") for field in fields)
            counts[verb] = Counter({frame: int(count) for frame, _, count in pairs})
    for tree in trees:
        dependents: defaultdict[int | None, list[Token]] = defaultdict(list)
        for token in tree.tokens:
            dependents[token.head].append(token)
        for token in tree.tokens:
            if token.tag == "VERB":
                suffix = "-se" if any(map(_is_reflexive, dependents[token.id])) else ""
                counts[token.lemma.lower() + suffix].update(set(_verb_frames(token, dependents)))
            elif token.tag in ("NOUN", "ADJ") and (frames := set(_clauses(token, dependents))):
                counts[f"{token.lemma.lower()}/nominal"].update({"all", *frames})
    rows = (
        (word, "\t".join(f"{frame}={count}" for frame, count in sorted(frames.items())))
        for word, frames in counts.items()
        if frames["all"] > 1
    )
    sorted_file.write(folder / FILE, HEADER, rows)


def _verb_frames(verb: Token, dependents: _Dependents) -> Iterator[str]:
    is_passive = "Voice=Pass" in verb.features or any(
        token.relation == "aux:pass" for token in dependents[verb.id]
    )
    # Any other participle may be passive too, and hide its object.
    if "VerbForm=Part" in verb.features and not is_passive:
        return
    phrases = [] if is_passive else ["all", *_phrases(verb, dependents)]
    has_object = is_passive or any(_is_object(token, dependents) for token in dependents[verb.id])
    yield from phrases
    for frame in _clauses(verb, dependents):
        if has_object and frame.startswith("infinitive"):
            yield frame.replace("infinitive", "controlled")
        elif not is_passive:
            yield frame


def _phrases(verb: Token, dependents: _Dependents) -> Iterator[str]:
    for token in dependents[verb.id]:
        relation, follows = token.relation.partition(":")[0], token.id > verb.id
        links = _links(token, dependents)
        if relation == "nsubj" and follows:
            yield "inverted"
        elif "VerbForm=Inf" in token.features:
            continue
        elif relation == "ccomp" or _is_object(token, dependents):
            yield "noun:"
        elif relation in ("obj", "iobj", "obl") and follows and len(links) == 1:
            yield f"noun:{links[0]}"


def _clauses(head: Token, dependents: _Dependents) -> Iterator[str]:
    for token in dependents[head.id]:
        if token.relation not in ("xcomp", "ccomp", "advcl", "acl") or token.id < head.id:
            continue
        below, links = dependents[token.id], _links(token, dependents)
        first = next((w for w in below if w.relation.startswith(("aux", "cop"))), token)
        if "VerbForm=Inf" in first.features and len(links) < 2:
            yield f"infinitive:{''.join(links)}"
        elif "VerbForm=Fin" in first.features and links and token.relation in ("ccomp", "acl"):
            yield "finite"
            if "Mood=Sub" in first.features:
                yield "subjunctive"
            if not any("subj" in word.relation for word in below):
                yield "subjectless"


def _links(token: Token, dependents: _Dependents) -> list[str]:
    return [
        word.lemma.lower()
        for word in dependents[token.id]
        if word.relation in ("case", "mark") and word.lemma.isalpha()
    ]


def _is_object(token: Token, dependents: _Dependents) -> bool:
    return token.relation == "obj" and not _links(token, dependents) and not _is_reflexive(token)


def _is_reflexive(token: Token) -> bool:
    return token.tag == "PRON" and (token.relation.startswith("expl") or token.lemma == "se")

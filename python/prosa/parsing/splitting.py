"""Written tokens to syntactic words: contractions and verbs with pronouns come apart."""

from collections.abc import Mapping, Sequence

from prosa.parsing.tables import table


class Splitter:
    """Applies the grammar's contractions and clitics to single tokens."""

    def __init__(self, contractions: Mapping[str, Sequence[str]]) -> None:
        self._contractions = contractions

    def contraction(self, token: str) -> list[str]:
        """The preposition and the word after it, in the token's letter case; or nothing."""
        parts = list(self._contractions.get(token.lower(), ()))
        if token.isupper() and len(token) > 1:
            return [part.upper() for part in parts]
        return [parts[0].capitalize(), *parts[1:]] if parts and token[0].isupper() else parts

    def verb_and_clitics(self, token: str) -> list[str]:
        """The verb and its pronouns as they are written alone: *fazê-lo* is *fazer* and *o*."""
        verb, *parts = token.split("-")
        ending = ""
        if len(parts) > 1 and parts[-1].lower() in table("endings_after_clitic"):
            ending = parts.pop()
        clitics: list[str] = []
        while parts and parts[-1].lower() in table("clitics"):
            clitics.insert(0, parts.pop().lower())
        if not (clitics and verb.isalpha()):
            return []
        verb = _restored("-".join([verb, *parts]), clitics[0]) + ending
        return [verb, *(table("clitics")[clitic] for clitic in clitics)]


def _restored(verb: str, clitic: str) -> str:
    for match, written, ending in table("restored").get(clitic, ()):
        if verb.lower() == written or (match == "ending" and verb.lower().endswith(written)):
            whole = verb[: -len(written)] + str(ending)
            return whole.upper() if verb.isupper() else verb[0] + whole[1:]
    return verb

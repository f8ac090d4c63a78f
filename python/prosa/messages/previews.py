"""Sample values, with which a person can proofread a template."""

import datetime
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

from prosa.messages.slots import Record, Slot
from prosa.messages.tokens import Role
from prosa.realiser import Realiser

_DAYS = [datetime.datetime(2026, 3, 1), datetime.datetime(2026, 3, 2)]
_SAMPLES: dict[str, Sequence[object]] = {
    "count": [2, 1, 1, 2, 0],
    "ordinal": [2],
    "amount": [Decimal("1234.5"), 1],
    "date": _DAYS,
    "time": [datetime.time(15, 30), datetime.time(1)],
    "relative": [datetime.timedelta(days=3)],
    "duration": [datetime.timedelta(hours=2), datetime.timedelta(hours=1)],
    "cpf": ["12345678909"],
    "cnpj": ["12345678000195"],
    "cep": ["01310100"],
    "phone": ["11912345678"],
}


def samples(
    slots: Sequence[Slot], roles: Mapping[str, Role], realiser: Realiser, fixed: dict[str, object]
) -> Iterator[tuple[list[object], dict[Any, Any]]]:
    """Yield arguments and values in each gender and number, and with the optional parts empty.

    Fields of a kind are out of step, so that a link to the wrong one shows. Then they are all
    feminine, since only so do the words that agree with them together change.
    """
    kinds: dict[str, str] = {}
    for slot in sorted(slots, key=lambda slot: slot.spec.holds == "any" and not slot.spec.python):
        kinds.setdefault(slot.field.path.name, _kind(slot, roles))
    pools: dict[str, tuple[Sequence[object], Sequence[object]]] = {
        kind: (_SAMPLES[kind], [])
        if kind in _SAMPLES
        else realiser.grammar.call("front/messages/values", "samples", kind)
        for kind in kinds.values()
    }
    required = {slot.field.path.name for slot in slots if slot.field.part is None}
    rounds = max((len(varied) for varied, _ in pools.values()), default=1)
    paired = sum(bool(pools[kind][1]) for kind in kinds.values()) > 1
    for turn in (*range(rounds), *["feminine"] * paired, "empty"):
        values, ahead = {}, Counter[str]()
        for name, kind in kinds.items():
            varied, feminine = pools[kind]
            pool = (turn == "feminine" and feminine) or varied
            step = ahead[kind] + (turn if isinstance(turn, int) else 0)
            if turn != "empty" or name in required:
                values[name] = pool[step % rounds % len(pool)]
            ahead[kind] += 1
        record = Record(fixed)
        for slot in slots:
            record.put(slot.field.path, values.get(slot.field.path.name))
        for slot in slots:
            for path in slot.paths[1:]:
                record.put(path, 1 if slot.spec.python else None)
        yield record.positional, record.named


def _kind(slot: Slot, roles: Mapping[str, Role]) -> str:
    spec = slot.spec
    if own := next((name for name in spec.options if name in _SAMPLES), None):
        return "count" if spec.options[own] or own == "count" else own
    role = spec.role or roles.get(slot.field.path.name, "person")
    if spec.holds == "number" or (not spec.role and spec.python[-1:] in tuple("bdeEfFgGnoxX,_%")):
        return "amount" if role == "amount" and spec.python[-1:] != "d" else "count"
    return "label" if slot.raw and not spec.python else role

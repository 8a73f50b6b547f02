# Runs inside MicroPython, and brings its built-ins closer to CPython's.
import builtins
from heapq import heapify, heappop
from uctypes import addressof, bytearray_at

build_plain_class = __build_class__
reverse = reversed
print_plainly = print
method_tables = []
PLAIN_KINDS = {int, float, bool, str, tuple}
VIEWS = (dict, type({}.keys()))


def is_plain(keys):
    """Whether any two of them that tie are also equal."""
    while keys:
        kinds = set(map(type, keys))
        if not kinds <= PLAIN_KINDS:
            return False
        keys = tuple in kinds and [item for key in keys if type(key) is tuple for item in key]
    return True


def merge_sorted(places, keys):
    """Asks only whether one key is less than another, as CPython does."""
    if len(places) < 2:
        return places
    half = len(places) // 2
    left, ordered, at = merge_sorted(places[:half], keys), [], 0
    for place in merge_sorted(places[half:], keys):
        while at < half and not keys[place] < keys[left[at]]:
            ordered.append(left[at])
            at += 1
        ordered.append(place)
    return ordered + left[at:]


def stable_sorted(items, *, key=None, reverse=False):
    """MicroPython's own sort shuffles ties, and takes quadratic time on a sorted list."""
    items = list(items)
    keys = items if key is None else list(map(key, items))
    if reverse:
        items, keys = items[::-1], keys[::-1]
    if is_plain(keys):
        heap = list(zip(keys, range(len(keys))))
        heapify(heap)
        ordered = [items[heappop(heap)[1]] for _ in items]
    else:
        ordered = [items[place] for place in merge_sorted(list(range(len(keys))), keys)]
    if reverse:
        ordered.reverse()
    return ordered


def sort(self, *, key=None, reverse=False):
    ordered = stable_sorted(self, key=key, reverse=reverse)
    self.clear()
    self.extend(ordered)


def popitem(self):
    if not self:
        raise KeyError("popitem(): dictionary is empty")
    key = list(self)[-1]
    return key, self.pop(key)


def zfill(self, width):
    sign = self[0] if self and self[0] in "+-" else ""
    return sign + self[len(sign) :].rjust(width - len(sign), "0")


def add_methods(kind, **methods):
    """A built-in type is read-only, so its table of methods is swapped in memory."""
    table = dict(kind.__dict__)
    table.update(methods)
    method_tables.append(table)
    bytearray_at(id(kind.__dict__) + 4, 12)[:] = bytearray_at(id(table) + 4, 12)


def build_class(body, name, *bases, **options):
    """There are no metaclasses. A base with `_derive_` finishes a class, or stands in for none."""
    real = [base for base in bases if isinstance(base, type)]
    if any(hasattr(base, "_is_enum_") for base in real):
        real = [base for base in real if base is not str and base is not int]
    made = build_plain_class(body, name, *real)
    # A tuple compares its items with >, which MicroPython does not turn round.
    if hasattr(made, "__lt__") and not hasattr(made, "__gt__"):
        made.__gt__ = lambda self, other: other < self
    for base in bases:
        if hasattr(base, "_derive_"):
            return base._derive_(made, bases)
    return made


def merged(*parts):
    whole = {}
    for part in parts:
        whole.update(part)
    return whole


def print_anywhere(*values, sep=None, end=None, file=None, flush=False):
    print_plainly(*values, sep=" " if sep is None else sep, end="\n" if end is None else end)


def refusal(message):
    def refuse(*values, **options):
        raise RuntimeError(message)

    return refuse


add_methods(list, sort=sort)
add_methods(dict, popitem=popitem)
add_methods(
    str,
    capitalize=lambda self: self[:1].upper() + self[1:].lower(),
    isalnum=lambda self: self != "" and all(each.isalpha() or each.isdigit() for each in self),
    ljust=lambda self, width, fill=" ": self + fill * (width - len(self)),
    rjust=lambda self, width, fill=" ": fill * (width - len(self)) + self,
    removeprefix=lambda self, part: self[len(part) :] if self.startswith(part) else self,
    removesuffix=lambda self, part: self[: len(self) - len(part)] if self.endswith(part) else self,
    title=lambda self: " ".join(word.capitalize() for word in self.split(" ")),
    zfill=zfill,
)
add_methods(int, bit_length=lambda self: len(bin(abs(self))) - 2 if self else 0)

builtins.sorted = stable_sorted
builtins.reversed = lambda items: reverse(list(items) if type(items) in VIEWS else items)
builtins.format = lambda value, form="": ("{:" + form + "}").format(value)
builtins.print = print_anywhere
builtins.UnboundLocalError = NameError
builtins.vars = lambda owner: owner.__dict__
builtins.open = refusal("A program has no files.")
builtins.input = refusal("A program has no keyboard. All that it may know is in its sight.")
builtins.RecursionError = type("RecursionError", (RuntimeError,), {})
builtins.__build_class__ = build_class

# What translate.ts writes.
builtins._declared_ = ()
builtins._list_of_ = lambda *items: list(items)
builtins._tuple_of_ = lambda *items: items
builtins._set_of_ = lambda *items: set(items)
builtins._merged_ = merged

_ABSENT = object()


class defaultdict(dict):
    def __init__(self, default_factory=None, *values, **named):
        super().__init__(*values, **named)
        self.default_factory = default_factory

    def __getitem__(self, key):
        value = self.get(key, _ABSENT)
        if value is _ABSENT:
            if self.default_factory is None:
                raise KeyError(key)
            value = self[key] = self.default_factory()
        return value

    def copy(self):
        return defaultdict(self.default_factory, self.items())


class Counter(dict):
    def __init__(self, items=(), **named):
        super().__init__(**named)
        self.update(items)

    def __getitem__(self, key):
        return self.get(key, 0)

    def update(self, items, sign=1):
        for key, count in items.items() if isinstance(items, dict) else ((key, 1) for key in items):
            self[key] = self.get(key, 0) + sign * count

    def subtract(self, items):
        self.update(items, -1)

    def most_common(self, count=None):
        return sorted(self.items(), key=lambda item: item[1], reverse=True)[:count]

    def elements(self):
        return (key for key, count in self.items() for _ in range(count))

    def total(self):
        return sum(self.values())

    def copy(self):
        return Counter(self)

    def _combine(self, other, count_of):
        counts = ((key, count_of(self[key], other[key])) for key in list(self) + list(other))
        return Counter({key: count for key, count in counts if count > 0})

    def __add__(self, other):
        return self._combine(other, lambda a, b: a + b)

    def __sub__(self, other):
        return self._combine(other, lambda a, b: a - b)

    def __or__(self, other):
        return self._combine(other, max)

    def __and__(self, other):
        return self._combine(other, min)

    def _become(self, other):
        self.clear()
        self.update(other)
        return self

    def __iadd__(self, other):
        return self._become(self + other)

    def __isub__(self, other):
        return self._become(self - other)

    def __ior__(self, other):
        return self._become(self | other)

    def __iand__(self, other):
        return self._become(self & other)


class OrderedDict(dict):
    def move_to_end(self, key, last=True):
        value = self.pop(key)
        others = [] if last else list(self.items())
        if others:
            self.clear()
        self[key] = value
        self.update(others)

    def popitem(self, last=True):
        if not self:
            raise KeyError("dictionary is empty")
        key = list(self)[-1] if last else next(iter(self))
        return key, self.pop(key)

    def copy(self):
        return OrderedDict(self.items())


class _NamedTuple(tuple):
    """MicroPython's own has no defaults and no methods."""

    def __init__(self, *values, **named):
        values = self._arrange(*values, **named)
        super().__init__(values)
        for name, value in zip(self._fields, values):
            object.__setattr__(self, name, value)

    def __setattr__(self, name, value):
        raise AttributeError("can't set attribute '%s'" % name)

    def __repr__(self):
        shown = ", ".join("%s=%r" % pair for pair in zip(self._fields, self))
        return "%s(%s)" % (type(self).__name__, shown)

    __str__ = __repr__

    def __add__(self, other):
        return tuple(self) + tuple(other)

    def __radd__(self, other):
        return other + tuple(self)

    @classmethod
    def _make(cls, values):
        return cls(*values)

    def _asdict(self):
        return dict(zip(self._fields, self))

    def _replace(self, **changes):
        return type(self)(**_merged_(self._asdict(), changes))


def namedtuple(name, fields, *, defaults=None):
    fields = tuple(fields.replace(",", " ").split() if isinstance(fields, str) else fields)
    defaults = list(defaults or ())
    given = dict(zip(fields[len(fields) - len(defaults) :], defaults))
    parameters = ", ".join("%s=_given[%r]" % (each, each) if each in given else each for each in fields)
    values = "".join(each + ", " for each in fields)
    arrange = eval("lambda %s: (%s)" % (parameters, values), {"_given": given})
    members = {"_fields": fields, "_field_defaults": given, "_arrange": staticmethod(arrange)}
    return type(name, (_NamedTuple,), members)


class deque:
    """Two stacks, back to back. MicroPython's own needs a length that is fixed beforehand."""

    def __init__(self, iterable=(), maxlen=None):
        self._front, self._back = [], []
        self.maxlen = maxlen
        self.extend(iterable)

    def append(self, item):
        self._back.append(item)
        if self.maxlen is not None and len(self) > self.maxlen:
            self.popleft()

    def appendleft(self, item):
        self._front.append(item)
        if self.maxlen is not None and len(self) > self.maxlen:
            self.pop()

    def pop(self):
        return (self._back or self._refill(self._back, self._front)).pop()

    def popleft(self):
        return (self._front or self._refill(self._front, self._back)).pop()

    def _refill(self, empty, full):
        if not full:
            raise IndexError("pop from an empty deque")
        half = (len(full) + 1) // 2
        empty.extend(reversed(full[:half]))
        del full[:half]
        return empty

    def extend(self, items):
        for item in list(items):
            self.append(item)

    def extendleft(self, items):
        for item in list(items):
            self.appendleft(item)

    def rotate(self, steps=1):
        if self:
            items, cut = self._as_list(), -steps % len(self)
            self._back = items[cut:] + items[:cut]

    def clear(self):
        self._front, self._back = [], []

    def copy(self):
        return deque(self, self.maxlen)

    __copy__ = copy

    def count(self, item):
        return self._as_list().count(item)

    def index(self, item):
        return self._as_list().index(item)

    def remove(self, item):
        self._as_list().remove(item)

    def reverse(self):
        self._front, self._back = self._back, self._front

    def _as_list(self):
        if self._front:
            self._front, self._back = [], self._front[::-1] + self._back
        return self._back

    def _find(self, index):
        index += len(self) if index < 0 else 0
        if not 0 <= index < len(self):
            raise IndexError("deque index out of range")
        ahead = len(self._front)
        return (self._front, ahead - 1 - index) if index < ahead else (self._back, index - ahead)

    def __getitem__(self, index):
        stack, place = self._find(index)
        return stack[place]

    def __setitem__(self, index, item):
        stack, place = self._find(index)
        stack[place] = item

    def __len__(self):
        return len(self._front) + len(self._back)

    def __bool__(self):
        return bool(self._front or self._back)

    def __iter__(self):
        return iter(self._as_list())

    def __contains__(self, item):
        return item in self._front or item in self._back

    def __eq__(self, other):
        return isinstance(other, deque) and self._as_list() == other._as_list()

    def __repr__(self):
        return "deque(%r)" % (self._as_list(),)

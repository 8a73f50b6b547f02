class _Chain:
    def __call__(self, *iterables):
        return self.from_iterable(iterables)

    def from_iterable(self, iterables):
        for iterable in iterables:
            yield from iterable


chain = _Chain()


def accumulate(items, func=lambda total, item: total + item, *, initial=None):
    is_first = True
    for item in items if initial is None else chain([initial], items):
        total = item if is_first else func(total, item)
        is_first = False
        yield total


def islice(items, *bounds):
    start, stop, step = (0, bounds[0], 1) if len(bounds) == 1 else (bounds + (1,))[:3]
    start, step = start or 0, step or 1
    for index, item in zip(count() if stop is None else range(stop), items):
        if index >= start and (index - start) % step == 0:
            yield item


def product(*iterables, repeat=1):
    def extended(heads, pool):
        return (head + (item,) for head in heads for item in pool)

    rows = iter([()])
    for pool in [tuple(iterable) for iterable in iterables] * repeat:
        rows = extended(rows, pool)
    return rows


def _selections(pool, length, left_after):
    if length == 0:
        yield ()
        return
    for index, item in enumerate(pool):
        for rest in _selections(left_after(pool, index), length - 1, left_after):
            yield (item,) + rest


def permutations(items, r=None):
    pool = tuple(items)
    return _selections(pool, len(pool) if r is None else r, lambda pool, at: pool[:at] + pool[at + 1 :])


def combinations(items, r):
    return _selections(tuple(items), r, lambda pool, at: pool[at + 1 :])


def combinations_with_replacement(items, r):
    return _selections(tuple(items), r, lambda pool, at: pool[at:])


def pairwise(items):
    last = ()
    for item in items:
        last = last[-1:] + (item,)
        if len(last) == 2:
            yield last


def zip_longest(*iterables, fillvalue=None):
    iterators, absent = [iter(iterable) for iterable in iterables], object()
    while True:
        row = [next(iterator, absent) for iterator in iterators]
        if all(item is absent for item in row):
            return
        yield tuple(fillvalue if item is absent else item for item in row)


def groupby(items, key=None):
    group, shared = [], None
    for item in items:
        own = item if key is None else key(item)
        if group and own != shared:
            yield shared, iter(group)
            group = []
        shared = own
        group.append(item)
    if group:
        yield shared, iter(group)


def takewhile(test, items):
    for item in items:
        if not test(item):
            return
        yield item


def dropwhile(test, items):
    is_dropping = True
    for item in items:
        is_dropping = is_dropping and test(item)
        if not is_dropping:
            yield item


def filterfalse(test, items):
    return (item for item in items if not (test or bool)(item))


def compress(items, selectors):
    return (item for item, is_kept in zip(items, selectors) if is_kept)

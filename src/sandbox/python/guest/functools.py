def lru_cache(maxsize=128, typed=False):
    """A full cache is emptied whole."""
    if callable(maxsize):
        return lru_cache()(maxsize)

    def remember(function):
        results = {}

        def remembered(*values, **named):
            key = (values, tuple(sorted(named.items())) if named else ())
            if key in results:
                return results[key]
            result = function(*values, **named)
            if maxsize is not None and len(results) >= maxsize:
                results.clear()
            results[key] = result
            return result

        return remembered

    return remember


cache = lru_cache(None)


def cmp_to_key(compare):
    class Key:
        def __init__(self, item):
            self.item = item

        def __lt__(self, other):
            return compare(self.item, other.item) < 0

        def __eq__(self, other):
            return compare(self.item, other.item) == 0

    return Key


def total_ordering(made):
    made.__le__ = lambda self, other: not other < self
    made.__ge__ = lambda self, other: not self < other
    return made


def cached_property(compute):
    """An instance's own attribute is found before its class's property."""

    def keep(owner, value):
        object.__setattr__(owner, compute.__name__, value)
        return value

    return property(lambda owner: keep(owner, compute(owner)), keep)

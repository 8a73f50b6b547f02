def heappushpop(heap, item):
    heappush(heap, item)
    return heappop(heap)


def heapreplace(heap, item):
    smallest = heappop(heap)
    heappush(heap, item)
    return smallest


def nsmallest(count, items, key=None):
    return sorted(items, key=key)[: max(count, 0)]


def nlargest(count, items, key=None):
    return sorted(items, key=key, reverse=True)[: max(count, 0)]


def merge(*iterables, key=None, reverse=False):
    return iter(sorted((item for items in iterables for item in items), key=key, reverse=reverse))

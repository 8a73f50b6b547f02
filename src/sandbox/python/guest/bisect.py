def _first(items, low, high, key, is_past):
    high = len(items) if high is None else high
    while low < high:
        middle = (low + high) // 2
        if is_past(items[middle] if key is None else key(items[middle])):
            high = middle
        else:
            low = middle + 1
    return low


def bisect_left(items, wanted, lo=0, hi=None, *, key=None):
    return _first(items, lo, hi, key, lambda item: not item < wanted)


def bisect_right(items, wanted, lo=0, hi=None, *, key=None):
    return _first(items, lo, hi, key, lambda item: wanted < item)


def insort_left(items, item, lo=0, hi=None, *, key=None):
    items.insert(bisect_left(items, item if key is None else key(item), lo, hi, key=key), item)


def insort_right(items, item, lo=0, hi=None, *, key=None):
    items.insert(bisect_right(items, item if key is None else key(item), lo, hi, key=key), item)


bisect, insort = bisect_right, insort_right

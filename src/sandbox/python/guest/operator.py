def itemgetter(key, *others):
    if others:
        return lambda owner: tuple(owner[each] for each in (key,) + others)
    return lambda owner: owner[key]


def add(a, b):
    return a + b


def sub(a, b):
    return a - b


def mul(a, b):
    return a * b


def neg(a):
    return -a

def pformat(value, indent=1, width=80, *, compact=False, sort_dicts=True):
    """A dict, list or tuple that does not fit its line gets a line for each item."""

    def show(value, column, room):
        if isinstance(value, dict):
            keys = sorted(value, key=_rank) if sort_dicts else value
            opening, closing, items = "{", "}", [(repr(key) + ": ", value[key]) for key in keys]
        elif type(value) is list:
            opening, closing, items = "[", "]", [("", item) for item in value]
        elif type(value) is tuple:
            opening, closing, items = "(", ",)" if len(value) == 1 else ")", [("", item) for item in value]
        else:
            return repr(value)
        line = opening + ", ".join(label + show(item, 0, None) for label, item in items) + closing
        if room is None or column + len(line) <= room or not items:
            return line
        column += indent
        rooms = [width - 1] * (len(items) - 1) + [room - len(closing)]
        parts = [label + show(item, column + len(label), left) for (label, item), left in zip(items, rooms)]
        return opening + " " * (indent - 1) + (",\n" + " " * column).join(parts) + closing

    return show(value, 0, width)


def _rank(key):
    return (0, key) if isinstance(key, (int, float)) else (1, str(key))


def pprint(value, stream=None, indent=1, width=80, **options):
    print(pformat(value, indent, width, **options))


def pp(value, *values, sort_dicts=False, **options):
    pprint(value, *values, sort_dicts=sort_dicts, **options)

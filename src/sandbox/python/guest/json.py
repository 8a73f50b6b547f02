_dump_scalar = dumps


def dumps(value, *, indent=None, separators=None, sort_keys=False, default=None, ensure_ascii=True):
    comma, colon = separators or (", " if indent is None else ",", ": ")
    step = " " * indent if isinstance(indent, int) else indent

    def show(value, margin):
        if value is None or isinstance(value, (str, bool, int, float)):
            return _dump_scalar(value)
        inner = "" if step is None else margin + step
        if isinstance(value, dict):
            keys = sorted(value) if sort_keys else value
            brackets, parts = "{}", [show_key(key) + colon + show(value[key], inner) for key in keys]
        elif isinstance(value, (list, tuple)):
            brackets, parts = "[]", [show(item, inner) for item in value]
        elif default:
            return show(default(value), margin)
        else:
            raise TypeError("Object of type %s is not JSON serializable" % type(value).__name__)
        if not parts:
            return brackets
        return brackets[0] + inner + (comma + inner).join(parts) + margin + brackets[1]

    def show_key(key):
        return _dump_scalar(key if isinstance(key, str) else _dump_scalar(key))

    return show(value, "" if step is None else "\n")

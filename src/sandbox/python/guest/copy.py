def _copy_with(value, inner, seen):
    kind = type(value)
    if id(value) in seen:
        return seen[id(value)]
    if kind is tuple or kind is set:
        return kind(map(inner, value))
    if isinstance(value, tuple) and hasattr(kind, "_make"):
        return kind(*map(inner, value))
    if kind is list:
        made = seen[id(value)] = []
        made.extend(map(inner, value))
    elif isinstance(value, dict):
        made = seen[id(value)] = value.copy()
        for key, item in value.items():
            made[key] = inner(item)
    elif hasattr(kind, "__module__") and not hasattr(value, "_is_enum_"):
        made = seen[id(value)] = object.__new__(kind)
        for name, item in value.__dict__.items():
            object.__setattr__(made, name, inner(item))
    else:
        return value[:] if kind is bytearray or kind.__name__ == "array" else value
    return made


def copy(value):
    if hasattr(value, "__copy__"):
        return value.__copy__()
    return _copy_with(value, lambda item: item, {})


def deepcopy(value, memo=None):
    seen = {} if memo is None else memo
    if hasattr(value, "__deepcopy__"):
        return value.__deepcopy__(seen)
    return _copy_with(value, lambda item: deepcopy(item, seen), seen)

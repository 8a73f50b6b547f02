MISSING = object()


class FrozenInstanceError(AttributeError):
    pass


class Field:
    def __init__(self, *, default=MISSING, default_factory=MISSING, init=True, repr=True, compare=True):
        self.default = default
        self.default_factory = default_factory
        self.init = init
        self.repr = repr
        self.compare = compare


field = Field


def _fields_of(made):
    found = list(getattr(made, "_dataclass_fields_", ()))
    for name in made.__dict__.get("_declared_", ()):
        given = made.__dict__.get(name, MISSING)
        own = given if isinstance(given, Field) else Field(default=given)
        own.name = name
        names = [each.name for each in found]
        if name in names:
            found[names.index(name)] = own
        else:
            found.append(own)
    return found


def _compile_methods(made, frozen):
    scope = {"MISSING": MISSING}
    parameters, lines = ["self"], []
    for each in made._dataclass_fields_:
        name = value = each.name
        default = "_default_" + name
        if each.default_factory is not MISSING:
            scope[default] = each.default_factory
            parameter = name + "=MISSING"
            value = default + "()" + (" if %s is MISSING else %s" % (name, name) if each.init else "")
        elif each.default is not MISSING:
            scope[default] = each.default
            parameter = name + "=" + default
            value = name if each.init else default
        elif each.init:
            parameter = name
        else:
            continue
        if each.init:
            parameters.append(parameter)
        lines.append(("object.__setattr__(self, '%s', %s)" if frozen else "self.%s = %s") % (name, value))
    if hasattr(made, "__post_init__"):
        lines.append("self.__post_init__()")
    compared = "".join("self.%s, " % each.name for each in made._dataclass_fields_ if each.compare)
    exec("def __init__(%s): %s" % (", ".join(parameters), "; ".join(lines) or "pass"), scope)
    exec("def values(self): return (%s)" % compared, scope)
    return scope["__init__"], scope["values"]


def _show(self):
    shown = ["%s=%r" % (each.name, getattr(self, each.name)) for each in fields(self) if each.repr]
    return "%s(%s)" % (type(self).__name__, ", ".join(shown))


def _refuse_change(self, name, value):
    raise FrozenInstanceError("cannot assign to field '%s'" % name)


def dataclass(made=None, *, init=True, repr=True, eq=True, order=False, frozen=False, **options):
    def finish(made):
        made._dataclass_fields_ = _fields_of(made)
        initialise, values = _compile_methods(made, frozen)
        methods = {"_values_": values}
        if init:
            methods["__init__"] = initialise
        if repr:
            methods["__repr__"] = _show
        if eq:
            methods["__eq__"] = lambda a, b: type(a) is type(b) and values(a) == values(b)
        if order:
            methods["__lt__"] = lambda a, b: values(a) < values(b)
            methods["__le__"] = lambda a, b: values(a) <= values(b)
            methods["__gt__"] = lambda a, b: values(a) > values(b)
            methods["__ge__"] = lambda a, b: values(a) >= values(b)
        if frozen:
            methods["__setattr__"] = _refuse_change
        if frozen or options.get("unsafe_hash"):
            methods["__hash__"] = lambda self: hash(values(self))
        for name, method in methods.items():
            if name not in made.__dict__:
                setattr(made, name, method)
        return made

    return finish if made is None else finish(made)


def is_dataclass(value):
    return hasattr(value, "_dataclass_fields_")


def fields(value):
    return tuple(value._dataclass_fields_)


def asdict(value):
    if is_dataclass(value):
        return {each.name: asdict(getattr(value, each.name)) for each in fields(value)}
    if isinstance(value, dict):
        return {key: asdict(item) for key, item in value.items()}
    return type(value)(map(asdict, value)) if type(value) in (list, tuple) else value


def astuple(value):
    return tuple(getattr(value, each.name) for each in fields(value))


def replace(original, **changes):
    kept = {each.name: getattr(original, each.name) for each in fields(original) if each.init}
    kept.update(changes)
    return type(original)(**kept)

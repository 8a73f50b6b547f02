# Annotations are never evaluated, so a type need only survive being named, indexed and joined.
TYPE_CHECKING = False


class _AnyType:
    def __getitem__(self, key):
        return self

    def __or__(self, other):
        return self

    __ror__ = __or__

    def __call__(self, *values, **options):
        return self


class _TypedDict:
    def __call__(self, *values, **options):
        return dict

    def _derive_(self, made, bases):
        return dict


class _NamedTuple:
    def __call__(self, name, fields):
        from collections import namedtuple

        return namedtuple(name, [field[0] for field in fields])

    def _derive_(self, made, bases):
        from collections import namedtuple

        own = dict(made.__dict__)
        fields = own.pop("_declared_", ())
        defaults = [own.pop(name) for name in fields if name in own]
        return type(made.__name__, (namedtuple(made.__name__, fields, defaults=defaults),), own)


def cast(kind, value):
    return value


def NewType(name, kind):
    return lambda value: value


def final(decorated):
    return decorated


overload = override = runtime_checkable = final
TypedDict = _TypedDict()
NamedTuple = _NamedTuple()
List = Dict = Tuple = Set = Optional = Union = Any = Literal = Callable = _AnyType()


def __getattr__(name):
    if name.startswith("_"):
        raise AttributeError(name)
    return Any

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
        from dataclasses import asdict, dataclass, replace

        made = dataclass(made, frozen=True, order=True)
        made._fields = tuple(getattr(made, "_declared_", ()))
        made.__iter__ = lambda self: iter(self._values_())
        made.__len__ = lambda self: len(self._fields)
        made.__getitem__ = lambda self, index: self._values_()[index]
        made._replace = replace
        made._asdict = asdict
        return made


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

class auto:
    pass


class _Members:
    """Takes the place of an enum's class, which could be neither iterated nor indexed."""

    def __init__(self, name, members):
        self.__name__ = name
        self._members = members
        self.__members__ = {member.name: member for member in members}

    def __iter__(self):
        return iter(self._members)

    def __len__(self):
        return len(self._members)

    def __getitem__(self, name):
        return self.__members__[name]

    def __call__(self, value):
        for member in self._members:
            if member.value == value:
                return member
        raise ValueError("%r is not a valid %s" % (value, self.__name__))


class Enum:
    _is_enum_ = True
    _equals_value_ = False

    def __repr__(self):
        return "%s.%s" % (type(self).__name__, self.name)

    def __eq__(self, other):
        return self is other or (self._equals_value_ and self.value == other)

    def __hash__(self):
        return hash(self.value)

    @staticmethod
    def _derive_(made, bases):
        if "_declared_" not in made.__dict__:
            return made
        made._equals_value_ = made._equals_value_ or str in bases or int in bases
        members = []
        for name in made._declared_:
            member = made()
            member.name, member.value = name, getattr(made, name)
            if isinstance(member.value, auto):
                following = members[-1].value if members else 0
                member.value = name.lower() if StrEnum in bases else following + 1
            setattr(made, name, member)
            members.append(member)
        whole = _Members(made.__name__, members)
        for name in made.__dict__:
            if not name.startswith("_"):
                setattr(whole, name, getattr(made, name))
        return whole


class StrEnum(Enum):
    _equals_value_ = True

    def __str__(self):
        return self.value


class IntEnum(Enum):
    _equals_value_ = True

    def __int__(self):
        return self.value

    def __lt__(self, other):
        return self.value < int(other)

    def __gt__(self, other):
        return self.value > int(other)


def unique(members):
    return members

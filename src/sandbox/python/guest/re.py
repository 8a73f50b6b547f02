def findall(pattern, text):
    """MicroPython's sub is its one way to visit every match, and it stops at an empty one."""
    pattern = compile(pattern) if isinstance(pattern, str) else pattern
    if pattern.match(""):
        raise NotImplementedError("findall needs a pattern that cannot match an empty text")
    found = []

    def note(match):
        groups = match.groups("")
        found.append(groups if len(groups) > 1 else groups[0] if groups else match.group(0))
        return ""

    pattern.sub(note, text)
    return found


def _groups(match, default=None):
    found = []
    try:
        while True:
            group = match.group(len(found) + 1)
            found.append(default if group is None else group)
    except IndexError:
        return tuple(found)


_add_methods(type(compile("")), findall=findall)
_add_methods(type(match("", "")), groups=_groups)

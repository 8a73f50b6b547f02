# Runs inside MicroPython: the other end of core/wire.ts, whose numbers these are.
_NULL = const(0)
_FALSE = const(1)
_TRUE = const(2)
_NUMBER = const(3)
_POINT = const(4)
_RECORD = const(5)
_LIST = const(6)
_END = const(7)
_TEXT = const(8)
_UNFIT = const(9)
_KNOWN_TEXT = const(16)
_NEW_TEXTS = const(0)
_FIXED_INTS = const(1)
_FIXED_FLOATS = const(2)
_HEADER_LENGTH = const(3)
_IN_FLOATS = const(-1000000000)
_MAX_TEXT_LENGTH = const(200)

GENERATOR = type((lambda: (yield))())

program = {"__name__": "program"}
texts = []
tags = {}
rows = {}
fixed = None


def set_up(draw):
    module_tools["_draw"] = draw
    module_tools["_add_methods"] = add_methods
    builtins.__import__ = import_module
    return id(program)


def learn(text):
    tags[text] = _KNOWN_TEXT + len(texts)
    texts.append(text)


def install(decoder):
    global point_depth, read_sight
    known, point_depth, read_sight = eval(decoder)
    for text in known:
        learn(text)


def open_row(kind, capacity):
    row = rows[kind] = array(kind, bytearray(capacity * (8 if kind == "d" else 4)))
    return addressof(row)


def parse(source):
    global code
    code = compile(source, "program", "exec")


def load():
    global programs_decide
    exec(code, program)
    programs_decide = program.get("decide")
    return int(callable(programs_decide))


def read_new_texts(ints, at):
    count = ints[at]
    for _ in range(count):
        start = at + 2
        at += 1 + ints[at + 1]
        learn("".join(map(chr, ints[start : at + 1])))


def read_json(tag, ints, floats):
    if tag >= _KNOWN_TEXT:
        return texts[tag - _KNOWN_TEXT]
    if tag == _NUMBER:
        return whole_if_can_be(next(floats))
    if tag != _LIST and tag != _RECORD:
        return None if tag == _NULL else tag == _TRUE
    items = []
    for inner in ints:
        if inner == _END:
            break
        items.append(read_json(inner, ints, floats))
    return items if tag == _LIST else dict(zip(items[::2], items[1::2]))


def copier_of(value):
    """Gives a function that makes a deep copy, and looks only where there is more to copy."""
    if type(value) not in (dict, list):
        return lambda: value
    items = value.items() if type(value) is dict else enumerate(value)
    nested = [(key, copier_of(item)) for key, item in items if type(item) in (dict, list)]

    def copy():
        made = value.copy()
        for key, copy_item in nested:
            made[key] = copy_item()
        return made

    return copy if nested else value.copy


def whole_if_can_be(number):
    return int(number) if number % 1 == 0 else number


def read_integer(value, floats):
    return whole_if_can_be(next(floats)) if value == _IN_FLOATS else value


def write_text(text, ints):
    text = text[:_MAX_TEXT_LENGTH]
    ints.append(_TEXT)
    ints.append(len(text))
    ints.extend(min(ord(character), 0xFFFD) for character in text)


def write_unfit(what, ints):
    ints.append(_UNFIT)
    write_text(what, ints)


def write(value, depth, ints, floats):
    """At a depth of 0 a dict is a point. What lies below that is not looked into."""
    if isinstance(value, dict):
        if depth == 0:
            write_point(value.get("x"), value.get("y"), ints, floats)
        else:
            write_fields(value if depth > 0 else {}, depth, ints, floats)
    elif value is None or value is True or value is False:
        ints.append(_NULL if value is None else _TRUE if value else _FALSE)
    elif isinstance(value, str):
        if value in tags:
            ints.append(tags[value])
        else:
            write_text(value, ints)
    elif isinstance(value, (int, float)):
        ints.append(_NUMBER)
        floats.append(float(value))
    else:
        write_special(value, depth, ints, floats)


def write_point(x, y, ints, floats):
    if type(x) is float and type(y) is float:
        ints.append(_POINT)
        floats.append(x)
        floats.append(y)
    else:
        write_fields({"x": x, "y": y}, 0, ints, floats)


def write_fields(fields, depth, ints, floats):
    ints.append(_RECORD)
    for name, value in fields.items():
        tag = tags.get(name)
        if tag:
            ints.append(tag)
        elif len(ints) > len(rows["i"]):
            break
        else:
            write_text(str(name), ints)
        write(value, depth - 1, ints, floats)
    ints.append(_END)


def write_special(value, depth, ints, floats):
    if depth == 0 and hasattr(value, "x") and hasattr(value, "y"):
        write_point(value.x, value.y, ints, floats)
    elif hasattr(value, "_is_enum_"):
        write(value.value, depth, ints, floats)
    elif hasattr(value, "_asdict"):
        write(value._asdict(), depth, ints, floats)
    elif isinstance(value, (list, tuple)):
        ints.append(_LIST)
    elif isinstance(value, GENERATOR):
        write_unfit("a generator. decide must not be async, nor yield", ints)
    elif callable(value):
        write_unfit("a function, but orders hold only numbers, texts, booleans and dicts", ints)
    elif hasattr(value, "__dict__"):
        write(value.__dict__, depth, ints, floats)
    else:
        write_unfit("of the type %s. Use a dict" % type(value).__name__, ints)


def send(values, row):
    """The host notices an answer that runs off the end."""
    at = 0
    for value in values if len(values) <= len(row) else values[: len(row)]:
        row[at] = value
        at += 1


def decide():
    global fixed
    ints, floats = rows["i"], rows["d"]
    if ints[_NEW_TEXTS]:
        read_new_texts(ints, ints[_NEW_TEXTS])
    if ints[_FIXED_INTS]:
        rest = iter(memoryview(ints)[ints[_FIXED_INTS] :])
        values = read_json(next(rest), rest, iter(memoryview(floats)[ints[_FIXED_FLOATS] :]))
        fixed = [copier_of(value) for value in values]
    body = iter(memoryview(ints)[_HEADER_LENGTH:])
    answer = programs_decide(read_sight(body, iter(floats), texts, fixed, next, read_integer))
    int_values, float_values = [], []
    write(answer, point_depth, int_values, float_values)
    send(int_values, ints)
    send(float_values, floats)

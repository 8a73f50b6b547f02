import { deciding, play } from '../programs.fixture.js';

const DEFINITIONS = `
from __future__ import annotations
import bisect, copy, functools, heapq, itertools, json, operator, pprint, random, re, statistics, sys
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from dataclasses import asdict, dataclass, field, replace
from enum import Enum, auto
from math import *
from types import SimpleNamespace
from typing import Dict, Generic, NamedTuple, Optional, TypedDict, TypeVar

T = TypeVar("T")
Costs = Dict[str, Optional[int]]

class Box(Generic[T]):
    def __init__(self, size): self.size = size
    def __lt__(self, other): return self.size < other.size

    @functools.cached_property
    def contents(self): return [self.size]

class Order(TypedDict, total=False):
    sprint: bool

@dataclass(frozen=True)
class Spot:
    """Not a field: z"""
    x: float
    y: float = 2

@dataclass(order=True)
class Node:
    cost: float
    path: list[int] = field(default_factory=list, compare=False)

    def steps(self):
        count: int = len(self.path)
        return count

class Cell(NamedTuple):
    row: int
    column: int = 0

class Mode(Enum):
    RAID = auto()
    GUARD = auto()

@functools.lru_cache(maxsize=None)
def fibonacci(n): return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)

def after(value, change):
    change(value)
    return value

[first, *rest] = [1, 2, 3]
(head, *tail), last = rest, 4
for _, (_, *inner) in [(0, rest)]: [*inner].sort()
boxes = [Box(2), Box(1), Box(1.0), Box(True), Box(0)]
sys.setrecursionlimit(5000)
`;

/** What CPython prints for each. */
const EXPRESSIONS = {
  'hypot(3, 4), dist((0, 0), (3, 4)), inf, 0.1 + 0.2': '5.0 5.0 inf 0.30000000000000004',
  'gcd(12, 18), lcm(4, 6), isqrt(17), comb(5, 2), fsum([0.1] * 10)': '6 12 4 10 1.0',
  '{"z": 1, (1, 2): 2, "a": 3, 0: 4}': "{'z': 1, (1, 2): 2, 'a': 3, 0: 4}",
  'sorted(["bb", "a", "cc", "d", "aa"], key=len)': "['a', 'd', 'bb', 'cc', 'aa']",
  'after(["bb", "a", "cc", "d"], lambda a: a.sort(key=len, reverse=True))':
    "['bb', 'cc', 'a', 'd']",
  '[*rest, first], (*rest, 0), {*rest} == {2, 3}, max(*rest, 1)': '[2, 3, 1] (2, 3, 0) True 3',
  '{**{"a": 1}, "b": [*rest], **{"a": 2}}, "[*rest]"': "{'a': 2, 'b': [2, 3]} [*rest]",
  'Spot(1), {Spot(1): 3}[Spot(1, 2)], replace(Spot(1), y=5)': 'Spot(x=1, y=2) 3 Spot(x=1, y=5)',
  'asdict(Node(1)), Node(1, [9]) < Node(2), Node(1).steps()': "{'cost': 1, 'path': []} True 0",
  'Cell(1), list(Cell(1, 2)), namedtuple("P", "x y")(1, 2).y': 'Cell(row=1, column=0) [1, 2] 2',
  'Mode.RAID, [mode.value for mode in Mode], Mode(2) is Mode.GUARD': 'Mode.RAID [1, 2] True',
  'Order(sprint=True), (1, Box(1)) < (1, Box(2)), fibonacci(50)':
    "{'sprint': True} True 12586269025",
  'dict(after(defaultdict(list), lambda d: d["a"].append(1)))': "{'a': [1]}",
  'Counter("abcab").most_common(2), Counter("a")["z"]': "[('a', 2), ('b', 2)] 0",
  'after(deque([1, 2, 3]), lambda q: q.appendleft(q.pop())), deque([4]).popleft()':
    'deque([3, 1, 2]) 4',
  'list(deque(range(9), maxlen=2)), list(reversed({1: 0, 2: 0}))': '[7, 8] [2, 1]',
  'list(itertools.product("a", range(2))), list(itertools.combinations(range(3), 2))':
    "[('a', 0), ('a', 1)] [(0, 1), (0, 2), (1, 2)]",
  'list(itertools.islice(itertools.count(), 1, 6, 2)), list(itertools.chain([1], [2]))':
    '[1, 3, 5] [1, 2]',
  'heapq.nsmallest(2, [3, 1, 2]), bisect.bisect([1, 2, 3], 2), statistics.median([1, 2])':
    '[1, 2] 2 1.5',
  'copy.deepcopy([Spot(1), {1: [2]}]), operator.itemgetter(1)("ab")':
    '[Spot(x=1, y=2), {1: [2]}] b',
  'random.randint(4, 4), sorted(random.sample(range(3), 3)), random.choices([1, 2], [0, 1])':
    '4 [0, 1, 2] [2]',
  'random.Random(1).random() == random.Random(1).random() != random.Random(2).random()': 'True',
  '"-5".zfill(3), "a b".title(), "a".rjust(2, "."), format(2, "03d")': '-05 A B .a 002',
  'Cell(1) == (1, 0), (1, 0) in {Cell(1)}, Cell(1) in {(1, 0)}, (0, 9) < Cell(1) < (1, 1)':
    'True True True True',
  '(7,) + Cell(1), Cell(1) + Cell(2), copy.deepcopy(Cell(1)), isinstance(Cell(1), tuple)':
    '(7, 1, 0) (1, 0, 2, 0) Cell(row=1, column=0) True',
  'namedtuple("P", "x, y", defaults=[2])(1)._replace(x=3), Cell._fields':
    "P(x=3, y=2) ('row', 'column')",
  '[box.size for box in sorted(boxes) + sorted(boxes, key=lambda box: (0, box), reverse=True)]':
    '[0, 1, 1.0, True, 2, 2, 1, 1.0, True, 0]',
  'head, tail, last, inner, (*rest,) in [(2, 3)], len([*rest, lambda a, *b: 0])':
    '2 [3] 4 [3] True 3',
  'f"{first}" "{first}", "{" f"{first}", "{}"': '1{first} {1 {}',
  '1, 2, sep="-", file=sys.stdout, flush=True': '1-2',
  'json.dumps({"b": [1, {}], "a": None}, indent=1, sort_keys=True).split("\\n")': `['{', ' "a": null,', ' "b": [', '  1,', '  {}', ' ]', '}']`,
  'pprint.pformat({"b": [1, 2], "a": (3,)}, width=14).split("\\n")': `["{'a': (3,),", " 'b': [1, 2]}"]`,
  'dict(Counter("aab") + Counter("b")), dict(Counter("aab") - Counter("b")), dict(Counter("ab") & Counter("b"))':
    "{'a': 2, 'b': 2} {'a': 2} {'b': 1}",
  'list(after(OrderedDict([(1, 0), (2, 0)]), lambda d: d.move_to_end(1)))': '[2, 1]',
  'SimpleNamespace(x=1), boxes[0].contents, boxes[0].contents is boxes[0].contents':
    'namespace(x=1) [2] True',
  're.findall("[0-9]+", "a1 b22"), re.compile("([ab])(1)?").findall("a1 b")':
    "['1', '22'] [('a', '1'), ('b', '')]",
};

const program = (...lines: string[]) => DEFINITIONS + deciding('python', ...lines);

test('everyday Python prints what CPython does', () => {
  const prints = Object.keys(EXPRESSIONS).map((expression) => `print(${expression})`);
  const { output, failure } = play('python', program(...prints), { decisionFuel: 50_000_000 });

  expect(failure).toBeNull();
  expect(output.trimEnd().split('\n')).toEqual(Object.values(EXPRESSIONS));
});

test('a dict keeps its order through any changes', () => {
  const source = `
import random
def decide(sight):
    real, keys = {}, []
    for step in range(1500):
        key = random.choice([step % 40, (step % 5, step % 7), "k%d" % (step % 20), step % 9 / 2])
        action = random.randrange(20)
        if action < 11:
            real[key] = step
            keys += [] if key in keys else [key]
            assert real[key] == step
        elif action < 18:
            assert (real.pop(key, None) is not None) == (key in keys)
            keys = [each for each in keys if each != key]
        elif action == 18:
            real = real.copy()
        elif real:
            assert real.popitem()[0] == keys.pop()
        assert list(real) == keys and len(real) == len(keys)
    return len(keys) > 20`;

  expect(play('python', source, { decisionFuel: 50_000_000 }).answers).toEqual([true]);
});

test('an error is at its line, though the lines before it were rewritten', () => {
  const source = program('merged = {', '  **{}, "a": [*rest],', '}', 'return merged.a');

  expect(play('python', source, { decisionFuel: 50_000_000 }).failure).toMatchObject({
    message: expect.stringContaining('Read a key with ["a"]'),
    place: { line: source.split('\n').length },
  });
});

test('a named tuple may be a point or an order', () => {
  const order = 'namedtuple("Order", "moveTo")(namedtuple("Point", "x y")(1, 2))';
  const { answers } = play('python', program(`return {"a": ${order}}`));

  expect(answers).toEqual([{ a: { moveTo: { x: 1, y: 2 } } }]);
});

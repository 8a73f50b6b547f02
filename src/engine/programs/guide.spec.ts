import { defineGame } from '../define-game.js';
import {
  boolean,
  choice,
  integer,
  number,
  object,
  outputShape,
  text,
  usually,
} from '../input/fields.js';
import { programGuide } from './guide.js';
import { defineSeam, POINT } from './seam.js';

const RUNNER = outputShape('Runner', 'One who runs.', {
  mood: choice('How it feels.', ['KEEN', 'SPENT']),
  goal: object('Where it heads.', POINT, { optional: true }),
});

const guide = programGuide(
  defineGame({
    id: 'race',
    title: 'Race',
    fields: { rules: { laps: integer('How many.', usually(3, [1, 9])) } },
    setup: () => ({}),
    step: () => {},
    outcome: () => null,
    seam: defineSeam({
      sight: {
        runners: object('All of them.', RUNNER, { list: true }),
        leaders: text('Their ids.', { list: true }),
      },
      fixed: [],
      order: {
        pace: number('How fast.', { optional: true, min: 0, max: 1 }),
        jump: boolean('Whether to.', { optional: true }),
      },
      stepsPerUnit: 1,
      show: () => ({ runners: [], leaders: [] }),
      obey: () => null,
      starters: { javascript: 'function decide(sight) {}', python: 'def decide(sight): pass' },
    }),
  }),
);

it('lists every field of a sight by its path, and the parts of an order', () => {
  expect(guide.sight.map(({ path, type }) => `${path}: ${type}`)).toEqual([
    'tick: number',
    "side: 'HOME' | 'AWAY'",
    'rules: Rules',
    'rules.laps: number',
    'runners: Runner[]',
    "runners[].mood: 'KEEN' | 'SPENT'",
    'runners[].goal: Point | null',
    'runners[].goal.x: number',
    'runners[].goal.y: number',
    'leaders: string[]',
  ]);
  expect(guide.sight[5]!.description).toBe('How it feels.');
  expect(guide.orders).toEqual([
    { path: 'pace', type: 'number', description: 'How fast.' },
    { path: 'jump', type: 'boolean', description: 'Whether to.' },
  ]);
  expect(guide.isPerPlayer).toBe(false);
});

it('types the TypeScript starter', () => {
  expect(guide.starters.typescript).toBe('function decide(sight: Sight): Orders {}');
});

it('declares each Python class before its use', () => {
  const lines = guide.types.python
    .split('\n')
    .filter((line) => /^(class|Orders| {4}\w)/.test(line));

  expect(lines).toEqual([
    'class Rules(TypedDict):',
    '    laps: int',
    'class Point(TypedDict):',
    '    x: float',
    '    y: float',
    'class Runner(TypedDict):',
    '    mood: Literal["KEEN", "SPENT"]',
    '    goal: Optional[Point]',
    'class Sight(TypedDict):',
    '    tick: int',
    '    side: Literal["HOME", "AWAY"]',
    '    rules: Rules',
    '    runners: list[Runner]',
    '    leaders: list[str]',
    'class Order(TypedDict, total=False):',
    '    pace: Optional[float]',
    '    jump: Optional[bool]',
    'Orders = Optional[Order]',
  ]);
});

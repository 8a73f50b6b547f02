import { LANGUAGES, type Language } from '../engine/programs/program.js';
import type { FailureCause } from '../engine/programs/sandbox.js';
import { deciding, inLanguage, play, SIGHT } from './programs.fixture.js';

/** The body of `decide`, in JavaScript and in Python. */
type Case = [name: string, javascript: string, python: string, FailureCause, message: RegExp];

/** Each fails in its last line. */
const STOPS: Case[] = [
  ['an error', 'let a = 1;\nsight.flag.x;', 'a = 1\nsight["flag"]["x"]', 'ERROR', /null|None/],
  ['a missing name', 'nowhere()', 'nowhere()', 'ERROR', /nowhere/],
  [
    'an endless loop',
    'let a = 0;\nfor (;;)\ntry { a++ } catch {}',
    'a = 0\nwhile True: a += 1',
    'OUT_OF_FUEL',
    /one decision \(rules.decisionFuel\)/,
  ],
  ['an empty loop', 'let a;\nwhile (true) {}', 'a = 0\nwhile True: pass', 'OUT_OF_FUEL', /fuel/],
  [
    'an endless loop under try',
    'for (;;) try { for (;;) sight.tick++ } catch {}',
    'def spin():\n  try: spin_on()\n  except BaseException: pass\ndef spin_on():\n  while True: pass\nspin() # line 6',
    'OUT_OF_FUEL',
    /never ends/,
  ],
  [
    'a slow built-in',
    'Array.prototype.indexOf.call({ length: 2 ** 32 }, 1)',
    '9 ** (sight["tick"] * 10 ** 7)',
    'OUT_OF_FUEL',
    /fuel/,
  ],
  [
    'a runaway regular expression',
    '/(a+)+b/.test("a".repeat(60))',
    'import re\nre.match("(a+)+b", "a" * 60)',
    'OUT_OF_FUEL',
    /fuel/,
  ],
  [
    'copying without end',
    'const big = new Uint8Array(4e6);\nfor (;;) big.copyWithin(0, 1)',
    'big = bytearray(1000000)\nwhile True: big[:-1] = big[1:]',
    'OUT_OF_FUEL',
    /fuel/,
  ],
  [
    'too much memory under try',
    'const kept = [];\ntry { for (;;) kept.push(new ArrayBuffer(9e6)) } catch {}',
    'def hoard():\n  try: bytearray(50000000)\n  except MemoryError: pass\nhoard() # line 3',
    'OUT_OF_MEMORY',
    /40 MB/,
  ],
  [
    'endless recursion under try',
    'const dive = () => { try { dive() } catch {} }; dive()',
    'def dive():\n  try: dive()\n  except BaseException: pass\ndive() # line 3',
    'OUT_OF_STACK',
    /calls itself/,
  ],
  [
    'recursion in a built-in',
    'JSON.parse("[".repeat(100000))',
    'import re\nre.compile("(" * 20000)',
    'OUT_OF_STACK',
    /nested/,
  ],
];

const UNFIT: Case[] = [
  ['a function', 'return decide', 'return decide', 'MALFORMED_ORDER', /^The answer is a function/],
  [
    'a function in an order',
    'return { a: { moveTo: decide } }',
    'return {"a": {"moveTo": decide}}',
    'MALFORMED_ORDER',
    /"a.moveTo" is a function/,
  ],
  ['a Map or a set', 'return new Map()', 'return {1}', 'MALFORMED_ORDER', /Map|set/],
  ['a coroutine', 'return (async () => 1)()', 'yield', 'MALFORMED_ORDER', /must not be async/],
  [
    'a huge answer',
    'return Object.fromEntries(Array.from({ length: 2000 }, (_, i) => [`p${i}`, null]))',
    'return {"p%d" % i: None for i in range(2000)}',
    'MALFORMED_ORDER',
    /far too large/,
  ],
];

function wellBehaved(language: Language): string {
  const lines = inLanguage(
    language,
    'console.log(sight); return { a: { moveTo: { x: Math.random(), y: Date.now() } } }',
    'import random; print(sight); return {"a": {"moveTo": {"x": random.random(), "y": id({})}}}',
  );
  return deciding(language, lines);
}

describe.each(LANGUAGES)('in %s', (language) => {
  const before = play(language, wellBehaved(language));

  function expectFailure([, javascript, python, cause, message]: Case) {
    const body = inLanguage(language, javascript, python).split('\n');
    const source = deciding(language, ...body);
    const played = play(language, source);

    expect(played.failure).toMatchObject({ cause, message: expect.stringMatching(message) });
    expect(play(language, wellBehaved(language))).toEqual(before);
    expect(play(language, source).fuel).toBe(played.fuel);
    return { ...played, line: Number(/# line (\d)/.exec(source)?.[1] ?? body.length + 1) };
  }

  test.each(STOPS)('%s forfeits at its line, and harms no other program', (...stop) => {
    const { failure, line } = expectFailure(stop);

    expect(failure!.place.line).toBe(line);
  });

  test.each(UNFIT)('%s is a malformed order', (...unfit) => {
    expect(expectFailure(unfit).answers).toEqual([]);
  });

  test('the fuel for the match runs out, to the unit', () => {
    const sights = Array(1000).fill(SIGHT);
    const played = play(language, deciding(language, 'sight'), { sights, matchFuel: 100_000 });

    expect(played).toMatchObject({ fuel: 100_000, failure: { cause: 'OUT_OF_FUEL' } });
    expect(played.failure!.message).toContain('rules.matchFuel');
    expect(played.answers.length).toBeGreaterThan(10);
  });

  test('what was printed before a trap is kept', () => {
    const lines = inLanguage(
      language,
      'console.log("so far"); for (;;);',
      'print("so far")\n  while 1: 0',
    );

    expect(play(language, deciding(language, lines)).output).toBe('so far\n');
  });

  test('a start that fitted one budget does not fit a smaller one', () => {
    const work = inLanguage(language, 'for (let i = 0; i < 1e4; i++);', 'for i in range(10000): 0');
    const source = `${work}\n${deciding(language, 'sight')}`;

    expect(play(language, source).failure).toBeNull();
    expect(play(language, source, { decisionFuel: 20_000 })).toMatchObject({
      fuel: 20_000,
      failure: { cause: 'OUT_OF_FUEL' },
    });
  });

  test('a source that was never checked fails in play', () => {
    expect(play(language, '(').failure).toMatchObject({ cause: 'ERROR', place: { line: 1 } });
    expect(play(language, '').failure!.message).toContain('defines no function called decide');
  });

  test('a message is short, and can be stored', () => {
    const raise = inLanguage(
      language,
      'throw new Error("\\0".repeat(9999))',
      'raise Exception("\\0" * 9999)',
    );
    const { message } = play(language, deciding(language, raise)).failure!;

    expect(message).toMatch(/^[^\0]{1001}$/);
  });
});

test('JavaScript that throws what is no error is told so', () => {
  const { failure } = play('javascript', deciding('javascript', 'throw "oops"'));

  expect(failure!.message).toMatch(/^The program threw oops/);
});

test('a place that a program makes up stays within its source', () => {
  const forged = 'throw Object.assign(new Error(), { stack: `    at program:1:${2 ** 60}` })';
  const { failure } = play('javascript', deciding('javascript', forged));

  expect(failure!.place).toEqual({ line: 1, column: 'function decide(sight) {'.length + 1 });
});

test("an error inside one of Python's modules is at the user's line", () => {
  const { failure } = play('python', deciding('python', 'import random', 'random.choice([])'));

  expect(failure).toMatchObject({
    message: expect.stringMatching(/^IndexError/),
    place: { line: 3 },
  });
});

test("a failure outside the program's own code is at the line of decide", () => {
  const { failure } = play('python', '# Calls decide\n\ndef decide(): pass');

  expect(failure).toMatchObject({ cause: 'ERROR', place: { line: 3 } });
});

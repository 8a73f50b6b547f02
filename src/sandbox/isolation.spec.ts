import { jest } from '@jest/globals';
import { wasm as micropython } from '#interpreters/micropython';
import { wasm as quickjs } from '#interpreters/quickjs';
import { LANGUAGES } from '../engine/programs/program.js';
import { ProgramInPlay } from './core/program-in-play.js';
import { Runner } from './core/runner.js';
import { loadPrograms } from './load.js';
import { deciding, inLanguage, play, PROTOCOL, SIGHT, start } from './programs.fixture.js';
import { loadPython } from './python/python.js';

declare const WebAssembly: any;

const NO_SUCH_FILE = 'OSError: 44';

test.each(Object.entries({ quickjs, micropython }))(
  '%s can only grow its memory, print and draw a number',
  (_, wasm) => {
    const module = new WebAssembly.Module(Buffer.from(wasm, 'base64'));

    expect(WebAssembly.Module.imports(module)).toHaveLength(3);
    expect(WebAssembly.Module.imports(module)).toEqual(
      expect.arrayContaining(
        ['grow', 'print', 'random'].map((name) =>
          expect.objectContaining({ module: 'host', name, kind: 'function' }),
        ),
      ),
    );
  },
);

test('no sources need no sandbox', async () => {
  expect(await loadPrograms({})).toBeUndefined();
});

test("JavaScript has none of the host's globals, and a clock that stands", () => {
  const names = 'process require fetch setTimeout performance WebAssembly std os'.split(' ');
  const source = deciding(
    'javascript',
    `console.log(${JSON.stringify(names)}.filter((name) => name in globalThis));`,
    'console.log(Date.now(), new Date(2020, 6, 1).toISOString());',
  );

  expect(play('javascript', source).output).toBe('[]\n0 2020-07-01T00:00:00.000Z\n');
});

test.each(['js', 'jsffi', 'os', 'time', 'socket', 'uctypes'])('Python cannot import %s', (name) => {
  const { failure } = play('python', deciding('python', `import ${name}`));

  expect(failure!.message).toMatch(`ImportError: no module named '${name}'`);
});

test("MicroPython's own modules reach no file, clock or object of the host", () => {
  const native = (name: string) => `__import__.__globals__["import_native"]("${name}")`;
  const failureOf = (line: string) => play('python', deciding('python', line)).failure!.message;

  expect(failureOf('open("package.json")')).toContain('A program has no files');
  expect(failureOf(`${native('uio')}.open("package.json")`)).toBe(NO_SUCH_FILE);
  expect(failureOf(`${native('js')}.process`)).toContain('The interpreter has crashed');
  expect(failureOf(`1 / ${native('utime')}.time()`)).toMatch(/^ZeroDivisionError/);
});

describe.each(LANGUAGES)('in %s', (language) => {
  const either = (javascript: string, python: string) => inLanguage(language, javascript, python);
  const counter = either(
    `let calls = 0;
    console.log('started');
    function decide() { Math.marks = (Math.marks ?? 0) + 1; return ++calls + Math.marks / 10 }`,
    [
      'import math\ncalls = 0\nprint("started")',
      deciding(
        language,
        'global calls',
        'calls += 1',
        'math.marks = getattr(math, "marks", 0) + 1',
        'return calls + math.marks / 10',
      ),
    ].join('\n'),
  );

  test('variables last for one match, and the first match is like any other', () => {
    const [first, ...later] = [1, 2, 3].map(() =>
      play(language, counter, { sights: [SIGHT, SIGHT] }),
    );

    expect(first).toMatchObject({ answers: [1.1, 2.2], output: 'started\n' });
    expect(later).toEqual([first, first]);
  });

  test('two copies of a program run side by side', () => {
    const [home, away] = [start(language, counter), start(language, counter)];

    expect([home, home, away, home, away].map((each) => each.decide(SIGHT))).toEqual([
      1.1, 2.2, 1.1, 3.3, 2.2,
    ]);
    home.end();
    away.end();
  });

  test('random numbers follow the seed, also at the top level', () => {
    const draw = either('Math.random()', 'random.random()');
    const source = `${either('const ', 'import random\n')}first = ${draw}\n${deciding(
      language,
      `return {"first": first, "next": ${draw}}`,
    )}`;
    const [one, two, oneAgain] = [1, 2, 1].map(
      (seed) => play(language, source, { seed }).answers[0],
    );
    const inJavaScript = 'const decide = () => ({ first: Math.random(), next: Math.random() })';

    expect(oneAgain).toEqual(one);
    expect(new Set([one, two].flatMap((each) => Object.values(each as object))).size).toBe(4);
    expect(two).toEqual(play('javascript', inJavaScript, { seed: 2 }).answers[0]);
  });

  test('a program that has grown its memory leaves the next as it was', () => {
    const grow = either(
      'globalThis.kept = new Array(1e5).fill(1.5)',
      'sight["kept"] = [1] * 200000',
    );
    const before = play(language, counter);

    expect(play(language, deciding(language, grow)).failure).toBeNull();
    expect(play(language, counter)).toEqual(before);
  });
});

test('a NaN has the same bits on every processor', () => {
  const source = deciding(
    'python',
    'import math, struct',
    'print(struct.pack(">d", math.inf - math.inf * sight["tick"])[:2])',
  );

  expect(play('python', source).output).toBe("b'\\x7f\\xf8'\n");
});

test('Python whose top level draws a number is compiled once, and burns the same each time', async () => {
  const runner = new Runner(await loadPython());
  const source = 'import random\nfirst = random.random()\ndef decide(sight): return first';
  const code = { language: 'python', source } as const;
  const budget = { decisionFuel: 5_000_000, matchFuel: 5_000_000 };
  runner.prepare(source);
  const compile = jest.spyOn(runner.interpreter, 'compile');

  const [first, ...later] = [1, 2, 3].map(() => {
    const randomSeed = new Uint8Array(32);
    const program = new ProgramInPlay(runner, { code, protocol: PROTOCOL, randomSeed, ...budget });
    const answer = program.decide(SIGHT);
    program.end();
    return { answer, fuel: program.fuel };
  });

  expect(compile).toHaveBeenCalledTimes(1);
  expect(later).toEqual([first, first]);
});

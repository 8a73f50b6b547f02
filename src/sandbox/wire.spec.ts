import fc from 'fast-check';
import { deciding, inLanguage, play, SIGHT } from './programs.fixture.js';

describe.each(['javascript', 'python'] as const)('in %s', (language) => {
  const either = (javascript: string, python: string) => inLanguage(language, javascript, python);
  const returning = (javascript: string, python = javascript) =>
    play(language, deciding(language, `return ${either(javascript, python)}`));
  const echo = either(
    'function decide(sight) { console.log(JSON.stringify(sight)) }',
    'import json\ndef decide(sight): print(json.dumps(sight))',
  );
  const echoed = (sights: object[]) =>
    play(language, echo, { sights })
      .output.trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));

  test('any sights arrive as they were sent', () => {
    const float = fc.integer({ min: -1e9, max: 1e9 }).map((whole) => whole / 1024);
    const text = fc.string({ unit: 'grapheme', maxLength: 5 });
    const player = fc.record({
      id: text,
      x: float,
      y: float,
      isFree: fc.boolean(),
      mood: fc.constantFrom('CALM', 'CROSS'),
      stamina: fc.option(float),
      friends: fc.array(text, { maxLength: 3 }),
    });
    const sight = fc.record({
      tick: fc.oneof(fc.integer(), fc.maxSafeInteger(), fc.constant(-1_000_000_000)),
      rules: fc.constant(SIGHT.rules),
      players: fc.array(player, { maxLength: 4 }),
      flag: fc.option(fc.record({ x: float, y: float })),
    });

    fc.assert(
      fc.property(fc.array(sight, { minLength: 1, maxLength: 4 }), (sights) => {
        expect(echoed(sights)).toEqual(sights);
      }),
      { seed: 13, numRuns: 40 },
    );
  });

  test('a float keeps every bit, there and back', () => {
    const source = deciding(language, 'return {"a": {"moveTo": sight["flag"]}}');
    const flags = fc.sample(fc.record({ x: fc.double(), y: fc.double() }), { seed: 13 });
    const { answers } = play(language, source, {
      sights: flags.map((flag) => ({ ...SIGHT, flag })),
    });

    expect(answers).toEqual(flags.map((flag) => ({ a: { moveTo: flag } })));
  });

  test('a sight that outgrows the wire arrives whole', () => {
    const crowd = Array.from({ length: 1500 }, (_, x) => ({ ...SIGHT.players[0], id: `p${x}`, x }));
    const source = deciding(
      language,
      either('const last = sight.players.at(-1);', 'last = sight["players"][-1]'),
      either('return { [last.id]: { moveTo: last } };', 'return {last["id"]: {"moveTo": last}}'),
    );
    const sights = [SIGHT, { ...SIGHT, players: crowd }, SIGHT];
    const small = { b: { moveTo: { x: 3, y: -4 } } };

    expect(play(language, source, { sights, decisionFuel: 10_000_000 }).answers).toEqual([
      small,
      { p1499: { moveTo: { x: 1499, y: 2 } } },
      small,
    ]);
  });

  test('a sight may be kept and changed, and the next is unharmed', () => {
    const source = either(
      `const kept = [];
      function decide(sight) {
        kept.push(sight);
        console.log(kept.map(({ tick }) => tick).join(), Object.keys(sight.players[0]).length);
        delete sight.players[0].x;
        sight.players[1].extra = sight.players.push(1);
      }`,
      [
        'kept = []',
        deciding(
          language,
          'kept.append(sight)',
          'print(",".join(str(each["tick"]) for each in kept), len(sight["players"][0]))',
          'del sight["players"][0]["x"]',
          'sight["players"][1]["extra"] = sight["players"].append(1)',
        ),
      ].join('\n'),
    );
    const sights = [1, 2, 3].map((tick) => ({ ...SIGHT, tick }));

    expect(play(language, source, { sights }).output).toBe('1 7\n1,2 7\n1,2,3 7\n');
  });

  test('a change to the rules, at any depth, does not show in the next sight', () => {
    const source = deciding(
      language,
      either('console.log(JSON.stringify(sight))', 'import json; print(json.dumps(sight))'),
      'sight["rules"]["width"] += 5',
      'sight["rules"]["names"][2]["on"] = 0',
      'sight["rules"]["names"].pop()',
    );
    const sights = [SIGHT, SIGHT, SIGHT];
    const lines = play(language, source, { sights }).output.trimEnd().split('\n');

    expect(lines.map((line) => JSON.parse(line))).toEqual(sights);
  });

  test('the order of the keys in the rules changes no fuel', () => {
    const rules = Object.fromEntries(Object.entries(SIGHT.rules).reverse());

    expect(play(language, echo, { sights: [{ ...SIGHT, rules }] })).toEqual(play(language, echo));
  });

  test('a point is any object with x and y', () => {
    const source = either(
      `class Spot { get x() { return 7 } y = 8 }
      const decide = (sight) => ({ a: { moveTo: sight.players[1] }, b: { moveTo: new Spot() } });`,
      `class Spot:\n  x, y = 7, 8\n${deciding(
        language,
        'return {"a": {"moveTo": sight["players"][1]}, "b": {"moveTo": Spot()}}',
      )}`,
    );

    expect(play(language, source).answers).toEqual([
      { a: { moveTo: { x: 3, y: -4 } }, b: { moveTo: { x: 7, y: 8 } } },
    ]);
  });

  test('what the engine must refuse reaches it', () => {
    const nan = either('NaN', 'float("nan")');
    const order = `{"moveTo": {"x": ${nan}, "y": "2"}, "typo": 1, "sprint": [1], "follow": {"x": 1}}`;
    const [answer] = returning(`{"stranger": ${order}}`).answers;

    expect(answer).toEqual({
      stranger: { moveTo: { x: NaN, y: '2' }, typo: 1, sprint: [], follow: { x: 1, y: null } },
    });
  });

  test('a key called __proto__ is a key like any other', () => {
    const [answer] = returning('{["__proto__"]: {}}', '{"__proto__": {}}').answers;

    expect(Object.keys(answer as object)).toEqual(['__proto__']);
  });

  test('a circular answer is cut off below its points', () => {
    const lines = [`${either('const ', '')}loop = {}`, 'loop["x"] = loop', 'return loop'];

    expect(play(language, deciding(language, ...lines)).answers).toEqual([
      { x: { x: { x: {}, y: null } } },
    ]);
  });

  test('output is kept up to 64 KB a call', () => {
    const loop = either(
      'for (let i = 0; i < 100; i++) console.log("x".repeat(999))',
      'for i in range(100): print("x" * 999)',
    );
    const { output, dropped, failure } = play(language, deciding(language, loop));

    expect(failure).toBeNull();
    expect(output).toBe(`${'x'.repeat(999)}\n`.repeat(100).slice(0, 65_536));
    expect(dropped).toBe(`${'x'.repeat(999)}\n`.repeat(100).slice(-8192));
  });
});

test('Python gets ints for integers, floats for numbers and None for null', () => {
  const values = 'sight["tick"], sight["players"][1]["x"], sight["rules"]["width"], sight["flag"]';

  expect(play('python', deciding('python', `print(${values})`)).output).toBe('1 3.0 800 None\n');
});

test("JavaScript has the rest of Node's console", () => {
  const source = deciding(
    'javascript',
    'console.time(); console.group("a"); console.assert(true, "b"); console.assert(false, "c");',
    'console.count(); console.count(); console.groupEnd(); console.timeEnd();',
  );

  expect(play('javascript', source)).toMatchObject({
    failure: null,
    output: 'a\nAssertion failed: c\ndefault: 1\ndefault: 2\n',
  });
});

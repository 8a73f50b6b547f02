import { readShape } from '../../src/engine/input/read-shape.js';
import 'reflect-metadata';
import { describeFault } from '../../src/engine/input/invalid-input.js';
import type { Field, Shape } from '../../src/engine/input/fields.js';
import { MATCH_INPUT } from '../../src/games/game.shapes.js';
import { GAMES } from '../../src/games/registry.js';
import { InputPipe } from '../../src/platform/shapes/read-input.js';
import { classOf } from '../../src/platform/shapes/shape.js';
import { setUpMatch } from '../../src/standalone/index.js';
import { ODD_VALUES } from '../support/mutations.js';

function valuesNear({ type, min = 0, max = 0, choices = [] }: Field): unknown[] {
  const near = [min - 1, min, min + 0.5, min + 1, max - 1, max, max + 1];
  if (type === 'integer' || type === 'number') return near;
  const texts = [max - 8, max, max + 1].flatMap((length) =>
    ['a', '😀', '❤️', '\uFE0F', ' a'].map((unit) => unit.repeat(Math.max(0, length))),
  );
  return type === 'json' ? texts.map((a) => ({ a })) : [...texts, ...choices, ' Teal ', '#abc'];
}

/** For each field at any depth, inputs that give it an odd value or one near its limits. */
function inputsFor({ fields }: Shape): object[] {
  return Object.entries(fields).flatMap(([name, field]) => {
    const { shape, list } = field;
    const items = [...ODD_VALUES, ...(shape ? inputsFor(shape) : valuesNear(field))];
    const values =
      typeof list === 'object'
        ? [
            ...ODD_VALUES,
            ...items.map((item) => [item]),
            ...[list.max, list.max + 1].map((length) => Array(length).fill(items.at(-1))),
          ]
        : items;
    return values.map((value) => ({ [name]: value }));
  });
}

function answerOf(read: () => unknown): string {
  try {
    return JSON.stringify(read());
  } catch (error: any) {
    return error.faults.map(describeFault).sort().join('\n');
  }
}

test('the engine checks every field of a match as the server does, in the same words', () => {
  const inputs = inputsFor(MATCH_INPUT);

  expect(inputs.length).toBeGreaterThan(1000);
  for (const input of inputs) {
    expect([input, answerOf(() => readShape(MATCH_INPUT, input))]).toEqual([
      input,
      answerOf(() =>
        new InputPipe().transform(input, { type: 'body', metatype: classOf(MATCH_INPUT) }),
      ),
    ]);
  }
});

test.each(GAMES)('$title names the fields that give a side in place', async ({ id, shapes }) => {
  const own = Object.keys(shapes.side.fields).filter(
    (name) => !/^(id|random|name|color|playbook|program\w*)$/.test(name),
  );
  const mixed = { id: 'x', random: true };

  await expect(setUpMatch({ game: { [id]: { home: mixed, away: mixed } } })).rejects.toThrow(
    `given in place (${own.join(', ')})`,
  );
});

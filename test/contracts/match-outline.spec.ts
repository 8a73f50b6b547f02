import 'reflect-metadata';
import { describeFault } from '../../src/engine/input/invalid-input.js';
import { SideInput } from '../../src/entrants/sides/side.shapes.js';
import { GAME_APIS } from '../../src/games/api-registry.js';
import { MatchInput } from '../../src/matches/playing/match.shapes.js';
import { fieldsOf } from '../../src/platform/shapes/field.js';
import type { FieldOutline, Outline } from '../../src/platform/shapes/outline.js';
import { readInput } from '../../src/platform/shapes/read-input.js';
import { MATCH_OUTLINE } from '../../src/standalone/match-outline.js';
import { readOutlined } from '../../src/standalone/read-outlined.js';
import { ODD_VALUES } from '../support/mutations.js';

function valuesNear({ type, min = 0, max = 0, choices = [] }: FieldOutline): unknown[] {
  const near = [min - 1, min, min + 0.5, min + 1, max - 1, max, max + 1];
  if (type === 'integer' || type === 'number') return near;
  const texts = [max - 8, max, max + 1].flatMap((length) =>
    ['a', '😀', '❤️', '\uFE0F', ' a'].map((unit) => unit.repeat(Math.max(0, length))),
  );
  return type === 'json' ? texts.map((a) => ({ a })) : [...texts, ...choices, ' Teal ', '#abc'];
}

/** For each field at any depth, inputs that give it an odd value or one near its limits. */
function inputsFor({ fields }: Outline): object[] {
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
  const inputs = inputsFor(MATCH_OUTLINE);

  expect(inputs.length).toBeGreaterThan(1000);
  for (const input of inputs) {
    expect([input, answerOf(() => readOutlined(MATCH_OUTLINE, input))]).toEqual([
      input,
      answerOf(() => readInput(MatchInput, input)),
    ]);
  }
});

test.each(GAME_APIS)('$title names the fields that give a side in place', (game) => {
  const own = [...fieldsOf(game.sideInput).keys()].filter((name) => !fieldsOf(SideInput).has(name));

  expect([...game.recruiter.rosterFields].sort()).toEqual(own.sort());
});

import { LANGUAGES, type Language } from '../engine/programs/program.js';
import { strippingFuel } from './javascript/typescript.js';
import { deciding, inLanguage, play, sandbox } from './programs.fixture.js';

const check = (language: Language, source: string) => sandbox.check({ language, source });

test.each<[Language, string]>([
  ['javascript', 'function decide() { undeclared = 7; return undeclared } // no line end'],
  ['javascript', 'const decide = () => 7'],
  ['javascript', 'export function decide() { return 7 }'],
  ['javascript', 'export const seven = await 7; const decide = () => seven'],
  ['javascript', 'export default () => 7'],
  ['javascript', 'export default { decide: () => 7 }'],
  ['javascript', 'export default { seven: 7, decide() { return this.seven } }'],
  ['javascript', 'module.exports = { decide: () => 7 }'],
  ['javascript', 'exports.decide = () => 7'],
  [
    'javascript',
    '\uFEFF#!/usr/bin/env node\r\nconst größe = 7;\r\n\tconst decide = () => größe\r\n',
  ],
  [
    'typescript',
    'import type { Sight } from "./types";\nexport const decide = (_: Sight): number => 7',
  ],
  [
    'typescript',
    'import { Sight } from "./types";\nenum E { A = 7 }\nconst decide = (_: Sight) => E.A',
  ],
  [
    'typescript',
    '\uFEFF#!/usr/bin/env tsx\r\nexport default function <T>(_: T) { return 7 as const }',
  ],
  ['python', 'decide = lambda sight: 7'],
  [
    'python',
    '\uFEFF#!/usr/bin/env python\r\ndef decide(sight):\r\n\tgröße = 7 # é\r\n\treturn größe',
  ],
  ['python', 'def decide(sight: dict) -> int: return 7\nif __name__ == "__main__": 1 / 0'],
])('%s passes and plays: %j', (language, source) => {
  expect(check(language, source)).toBeNull();
  expect(play(language, source).answers).toEqual([7]);
});

test.each<[Language, string, number, number, RegExp]>([
  [
    'javascript',
    'function decide() {\r\n  let a = ;\r\n}',
    2,
    11,
    /^SyntaxError: unexpected token/,
  ],
  ['javascript', 'export function decide() {\n  let a = ;\n}', 2, 11, /^SyntaxError/],
  ['javascript', 'function decide() {\n', 1, 20, /ends too early/],
  ['javascript', '\nimport fs from "fs";\nconst decide = () => fs', 2, 1, /cannot import 'fs'/],
  ['typescript', 'type A = 1;\nfunction decide(a: A {}', 2, 22, /^SyntaxError: Unexpected token/],
  ['typescript', 'type A = 1;\n  let a: A = 1; let a: A = 1;', 2, 3, /redefinition/],
  ['python', 'def decide(sight)\n  pass', 1, 18, /expected ':'/],
  ['python', 'def decide(sight):\n  a = (1,\n  return a', 2, 7, /'\(' is never closed/],
  ['python', 'def decide(sight):\n  return "a', 2, 10, /string is never closed/],
  ['python', 'def decide(sight):\nreturn 1', 2, 1, /expected an indented block/],
  ['python', 'def decide(sight):\n  return “a”', 2, 10, /“ \(U\+201C\)/],
  ['python', 'def\u00a0decide(sight): pass', 1, 4, /invisible character \(U\+00A0\)/],
  ['python', 'def decide(sight):\n  return 1 +* 2', 2, 3, /invalid syntax/],
])('%s is refused at its place: %j', (language, source, line, column, message) => {
  expect(check(language, source)).toEqual({
    line,
    column,
    message: expect.stringMatching(message),
  });
});

describe.each(LANGUAGES)('in %s', (language) => {
  test.each(['', 'decided = 1', 'decide = 1', 'missing()'])('%j defines no decide', (source) => {
    const message = expect.stringContaining('defines no function called decide');

    expect(check(language, source)).toEqual({ line: 1, column: 1, message });
  });

  test.each([
    ['ERROR', 'missing()', 'missing()'],
    ['OUT_OF_FUEL', 'for (;;);', 'while True: pass'],
  ])('a top level that ends in %s passes, and forfeits in play', (cause, javascript, python) => {
    const source = `${inLanguage(language, javascript, python)}\n${deciding(language, 'sight')}`;

    expect(check(language, source)).toBeNull();
    expect(play(language, source).failure).toMatchObject({ cause, place: { line: 1 } });
  });

  test('brackets that are nested 100,000 deep are refused', () => {
    expect(check(language, `a = ${'('.repeat(100_000)}`)!.message).toMatch(/nest/);
  });
});

test('TypeScript on which the parser would backtrack for years is refused', () => {
  const source = `a = ${'(a = <T>('.repeat(40)}1${'))'.repeat(40)}`;

  expect(check('typescript', source)!.message).toContain('takes too long to parse');
});

test('padding buys TypeScript no fuel for stripping, and code only so much', () => {
  const [source, padding] = ['function decide() {}', 'x'.repeat(66_000)];
  const padded = `${source}\n//${padding}\n/*${padding}*/"${padding}"`;

  expect(strippingFuel(padded)).toBe(strippingFuel(source));
  expect(check('typescript', padded)).toBeNull();
  expect(strippingFuel('a;'.repeat(100_000))).toBe(750_000_000);
});

// Follows docs/programs-tutorial.md as a reader would, with the real command.
import { readFileSync } from 'node:fs';
import { useScratchFolder } from '../support/scratch-folder.js';
import { runCommand } from '../support/scrimmage-process.js';

const PAGE = readFileSync(new URL('../../docs/programs-tutorial.md', import.meta.url), 'utf8');
/** A block that defines no `decide` takes the place of this line. */
const ORDER_LINE = /^ *orders\[me\.id\] = .*\n/m;

const scratch = useScratchFolder();

let source = '';
const STEPS = PAGE.split(/^## (?=\d)/m)
  .slice(1)
  .map((text) => {
    const code = /```js\n(.*?)```/s.exec(text)![1]!;
    source = code.includes('function decide') ? code : source.replace(ORDER_LINE, code);
    const commands = [...text.matchAll(/^scrimmage (.*)$/gm)].map(([, words]) => words!.split(' '));
    return { title: text.split('\n')[0], text: text.split(/^## /m)[0]!, source, commands };
  });

/** What a step says that its command prints: a count of wins, a line of output, or a place. */
function claimsOf(text: string): string[] {
  const claims = text.matchAll(/\b(won \d+)|`(I am [^`]+|team\.js:\d+)`/g);
  return [...claims].map(([, wins, quoted]) => wins ?? quoted!);
}

test.each(STEPS)('$title', async ({ text, source, commands }) => {
  scratch.write('team.js', source);
  let printed = '';
  for (const words of commands) {
    const { code, stdout, stderr } = await runCommand(words, {}, scratch.folder);
    expect(code).toBe(text.includes('It forfeits') ? 1 : 0);
    printed += stdout + stderr;
  }

  expect(claimsOf(text)).not.toEqual([]);
  for (const claim of claimsOf(text)) expect(printed).toMatch(new RegExp(`${claim}\\b`));
});

test('the last step wins most of its matches', () => {
  const { text, commands } = STEPS.at(-1)!;
  const wins = Number(/won (\d+)/.exec(text)![1]);

  expect(wins).toBeGreaterThan(0.8 * Number(commands[0]!.at(-1)));
});

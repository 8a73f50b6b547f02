// The text of docs/program-reference.md, from the built games' tables.
import { format, resolveConfig } from 'prettier';
import { programGuide } from '../dist/src/engine/programs/guide.js';
import { GAMES } from '../dist/src/games/registry.js';

const OPENING = `<!-- Generated from the games' tables by "npm run schema". -->

# Sights and orders

What a [program](programs.md) is shown in each game, and what it may answer. New to programs? Begin with [the tutorial](programs-tutorial.md).

- Types are written as in TypeScript. In Python an object is a dict with the same keys, and null is \`None\`.
- Places are in the coordinates of the frames: x runs right and y down, from the top left corner. In an order, a \`Point\` is any object with \`x\` and \`y\`, such as a player from the sight.
- Every part of an order is optional. Whoever gets no order, or an empty one, is played by the side's playbook. Any other order replaces the playbook's whole.
- An order that the rules cannot grant is granted as far as they allow.
- \`rules\` holds the match's rules, which the game's own page lists.
`;

/** Each type's parts are listed once, under the first field that has it. */
function withoutRepeats(rows) {
  const listed = new Set(['Rules']);
  let skipped = null;
  return rows.filter(({ path, type }) => {
    if (skipped && /^(\[\])?\./.test(path.slice(skipped.length)) && path.startsWith(skipped)) {
      return false;
    }
    const shape = /^[A-Z]\w*/.exec(type)?.[0];
    if (shape && listed.has(shape)) skipped = path;
    listed.add(shape);
    return true;
  });
}

function tableOf(rows) {
  const lines = rows.map(
    ({ path, type, description }) =>
      `| \`${path}\` | \`${type.replaceAll('|', '\\|')}\` | ${description} |`,
  );
  return ['| Field | Type | Meaning |', '| - | - | - |', ...lines].join('\n');
}

function sectionOf(game) {
  const { sight, orders, isPerPlayer } = programGuide(game);
  const answer = isPerPlayer ? "an order under each player's `id`" : 'one order';
  const rounding = Object.values(game.seam.order).some(({ shape }) => shape)
    ? ` Its points are rounded to ${1 / game.seam.stepsPerUnit}.`
    : '';
  return `## ${game.title}

${tableOf(withoutRepeats(sight))}

\`decide\` returns ${answer}.${rounding}

${tableOf(orders)}
`;
}

export async function programReference(file) {
  const sections = GAMES.filter(({ seam }) => seam).map(sectionOf);
  const options = { ...(await resolveConfig(file)), filepath: file };
  return format([OPENING, ...sections].join('\n'), options);
}

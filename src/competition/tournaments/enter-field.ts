import {
  drawRoster,
  enterDrawn,
  enterGiven,
  type Contest,
  type Entrant,
} from '../../engine/entry/enter.js';
import type { SideInput } from '../../engine/game-shapes.js';
import { joinPath } from '../../engine/input/fault.js';
import { describeFault, InvalidInput, readEach } from '../../engine/input/invalid-input.js';
import { deriveSeed } from '../../engine/random.js';

const pathOf = (_side: unknown, index: number): string => joinPath('entrants', index);

/** Looks up or draws every entrant, and checks that any two of them could meet. */
export async function enterField(
  contest: Contest,
  sides: readonly SideInput[],
  seed: string,
): Promise<Entrant[]> {
  const given = await readEach(sides, pathOf, (side) => enterGiven(contest, side));

  const entrants: Entrant[] = [];
  const draw = (index: number): Promise<Entrant> => {
    // Every random entrant is drawn to match the same opponent, and so they match each other.
    const model = given.find((entrant) => entrant !== null) ?? entrants[0] ?? null;
    const roster = drawRoster(contest, deriveSeed(seed, `entrant${index}`), 'home', model);
    return enterDrawn(contest, roster, sides[index]!, pathOf(null, index));
  };
  for (const [index, entrant] of given.entries()) entrants.push(entrant ?? (await draw(index)));

  await readEach(entrants, pathOf, (entrant, index) => {
    for (const [place, earlier] of entrants.slice(0, index).entries()) {
      checkPairing(contest, earlier, entrant, pathOf(earlier, place));
    }
  });
  return entrants;
}

function checkPairing(
  { game, terms }: Contest,
  home: Entrant,
  away: Entrant,
  homePath: string,
): void {
  if (away.saved.id !== null && away.saved.id === home.saved.id) {
    throw InvalidInput.at('id', `This is already entered as ${homePath}.`);
  }
  try {
    game.recruiter.settle({ home: home.lineup, away: away.lineup }, terms);
  } catch (error) {
    if (!(error instanceof InvalidInput)) throw error;
    const causes = error.faults.map((fault) =>
      fault.path.startsWith('rules') ? describeFault(fault) : fault.message,
    );
    throw InvalidInput.at('', `Cannot play away to ${homePath}. ${causes.join(' ')}`);
  }
}

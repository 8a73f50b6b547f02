import {
  drawRoster,
  enterRoster,
  enterSide,
  type Contest,
  type Entry,
} from '../../engine/entry/enter-side.js';
import { faultsUnder, joinPath } from '../../engine/input/fault.js';
import {
  describeFault,
  InvalidInput,
  readEach,
  refuseIfAny,
  within,
} from '../../engine/input/invalid-input.js';
import { deriveSeed } from '../../engine/random.js';
import type { SideInput } from '../../entrants/sides/side.shapes.js';

const pathOf = (_side: unknown, index: number): string => joinPath('entrants', index);

/** Looks up or draws every entrant, and checks that any two of them could meet. */
export async function enterField(
  contest: Contest,
  sides: readonly SideInput[],
  seed: string,
): Promise<Entry[]> {
  const given = await readEach(sides, pathOf, async (side) => {
    const entry = await enterSide(contest, side);
    refuseIfAny(entry?.appraisal.faults ?? []);
    return entry;
  });

  const entries: Entry[] = [];
  const draw = async (index: number): Promise<Entry> => {
    // Every random entrant is drawn to match the same opponent, and so they match each other.
    const model = given.find((entry) => entry !== null) ?? entries[0] ?? null;
    const roster = drawRoster(contest, deriveSeed(seed, `entrant${index}`), 'home', model);
    const path = pathOf(null, index);
    const entry = await within(path, () => enterRoster(contest, roster, sides[index]));
    refuseIfAny(faultsUnder(path, entry.appraisal.faults));
    return entry;
  };
  for (const [index, entry] of given.entries()) entries.push(entry ?? (await draw(index)));

  await readEach(entries, pathOf, (entry, index) => {
    for (const [place, earlier] of entries.slice(0, index).entries()) {
      checkPairing(contest, earlier, entry, pathOf(earlier, place));
    }
  });
  return entries;
}

function checkPairing({ game, terms }: Contest, home: Entry, away: Entry, homePath: string): void {
  if (away.savedId !== null && away.savedId === home.savedId) {
    throw InvalidInput.at('id', `This is already entered as ${homePath}.`);
  }
  try {
    game.recruiter.settle({ home: home.squad, away: away.squad }, terms);
  } catch (error) {
    if (!(error instanceof InvalidInput)) throw error;
    const causes = error.faults.map((fault) =>
      fault.path.startsWith('rules') ? describeFault(fault) : fault.message,
    );
    throw InvalidInput.at('', `Cannot play away to ${homePath}. ${causes.join(' ')}`);
  }
}

import type { Schemas } from '../api/api.js';
import { contestOf, type Contest, type SideInput } from '../api/sides.js';
import { percent, words } from '../format.js';
import { entryOf, listRules } from '../games/games.js';

interface Study {
  game: string;
  sweepPath?: string | null;
}

/** A study does not repeat its input, but each of its example matches has the rules. */
function rulesOf({ game }: Study, example: object): object {
  return contestOf(game, example).rules ?? {};
}

/** Such as "Rules: gold 600 · formation on." */
export function describeRules(study: Study, example: object): string {
  const rules = listRules(study.game, rulesOf(study, example));
  return rules && `Rules: ${rules}.`;
}

type Played = SideInput & { name: string };

/** Who met in an experiment's findings. A sweep may have put another side in the given one's place. */
export function contestIn(
  { game }: Study,
  findings: Schemas['ExperimentFindings'],
): Contest & Record<'home' | 'away', Played> {
  const { input, swapped } = findings.examples.longest;
  const { home, away, rules } = contestOf(game, input);
  return {
    home: (swapped ? away : home) as Played,
    away: (swapped ? home : away) as Played,
    rules,
  };
}

export interface SweptField {
  /** Such as "Mage health". */
  label: string;
  /** The trait to which it belongs. */
  trait?: Schemas['SearchTrait'];
}

export function sweptField(
  study: Study,
  example: object,
  traits: readonly Schemas['SearchTrait'][] = [],
): SweptField {
  const path = study.sweepPath ?? '';
  const owner = entryOf(study.game).study?.sweptTrait?.(path, rulesOf(study, example));
  if (owner === undefined) return { label: describePath(path) };
  const trait = traits.find(({ value }) => String(value).toLowerCase() === owner.toLowerCase());
  const field = describePath(path.slice(path.lastIndexOf('.') + 1));
  // An owner that is not a word is the id of something saved.
  const name = trait?.name ?? (/^\w+$/.test(owner) ? words(owner) : undefined);
  return { label: name === undefined ? field : `${name} ${field.toLowerCase()}`, trait };
}

/** `home.players[0].speed` gives "Home player 1 speed". */
export function describePath(path: string): string {
  return words(
    path
      .replace(/^rules\./, '')
      .replace(/s?\[(\d+)\]/g, (_step, index: string) => ` ${Number(index) + 1}`)
      .replaceAll('.', ' '),
  );
}

export function searchTitle({ goal, result }: Schemas['Search'], gameTitle: string): string {
  if (goal !== 'RANKING') return `${gameTitle} ${goal.toLowerCase()}`;
  return result?.megaBot ? 'BattleMegaBot' : `${gameTitle} search`;
}

/** Such as "ArchMage dominates", or "A mix of 3 teams holds". */
export function describeMix(
  game: string,
  { mix, verdict, counter }: Schemas['Equilibrium'],
): string {
  const subject =
    mix.length === 1 ? mix[0]!.name : `A mix of ${mix.length} ${entryOf(game).entrant}s`;
  if (verdict === 'DOMINANT') return `${subject} dominates`;
  if (verdict === 'HOLDS') return `${subject} holds`;
  const score = percent(counter!.score.estimate);
  return verdict === 'BEATEN'
    ? `${subject} is still beaten, by a counter that scores ${score}`
    : `${subject} may or may not hold`;
}

/** Such as "8 of 9 classes have a place". */
export function describePlaces({ costs, unplaced, budgets }: Schemas['Prices']): string {
  const placed = costs.length - unplaced.length;
  const where = budgets.length > 1 ? ' at some budget' : '';
  return `${placed} of ${costs.length} classes ${placed === 1 ? 'has' : 'have'} a place${where}`;
}

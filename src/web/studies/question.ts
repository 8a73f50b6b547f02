import type { Schemas } from '../api/api.js';
import { contestOf, type Contest, type SideInput } from '../api/sides.js';
import { words } from '../format.js';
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

export function searchTitle({ result }: Schemas['Search'], gameTitle: string): string {
  return result?.megaBot ? 'BattleMegaBot' : `${gameTitle} search`;
}

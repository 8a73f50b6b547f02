// The sides, rules and matches from which the table's good requests are made.
import { party, rpgMatch } from '../rpg-inputs.js';

/** The id of one thing of each kind in a workspace, by the kind's path, and the workspace's own. */
export type Ids = Record<string, string>;
export type Samples = (ids: Ids) => object[];

export const RANDOM = { random: true };
/** A duel that is over in moments. */
export const BRIEF = { timeLimitSeconds: 2 };
export const SHORT_RULES: Record<string, object> = {
  captureTheFlag: { timeLimitSeconds: 10 },
  turboTag: { halfSeconds: 10 },
  battleBots: BRIEF,
};

export const CODE = {
  language: 'javascript',
  source: 'function decide(s) { return { face: s.enemy } }',
};
export const PROGRAM = { game: 'battleBots', ...CODE };

export const parts = (ids: Ids) => ({ chassisId: ids.chassis, weaponId: ids.weapons });
export const rosters = (ids: Ids) => [
  { members: [{ characterId: ids.characters }, { class: ids['character-classes'] }] },
];
export const classRules = (ids: Ids) => [
  { classes: ['FIGHTER', ids['character-classes']] },
  { classOverrides: [{ class: ids['character-classes'], cost: 100 }] },
  { classOverrides: [{ class: 'FIGHTER', customAbilities: [{ id: ids.abilities }] }] },
];
export const sides = (ids: Ids): [game: string, side: object][] => [
  ['rpg', { id: ids.teams }],
  ['rpg', rosters(ids)[0]!],
  ['battleBots', { id: ids.bots }],
  ['battleBots', parts(ids)],
  ['battleBots', { programId: ids.programs, programRevision: 1 }],
  ...(ids.hash ? [['battleBots', { program: { hash: ids.hash } }] as [string, object]] : []),
  ['captureTheFlag', { id: ids.flagTeam }],
  ['turboTag', { id: ids.tagTeam }],
];

export const matchInputs: Samples = (ids) => [
  ...sides(ids).map(([game, side]) => ({
    game: { [game]: { home: side, away: side, rules: SHORT_RULES[game] } },
  })),
  ...classRules(ids).map((rules) => rpgMatch(party('FIGHTER'), RANDOM, rules)),
];

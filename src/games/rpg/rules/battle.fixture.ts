import { ScriptedDice } from '../../../../test/support/scripted-dice.js';
import { configOf, type Recruit } from './configs.fixture.js';
import type { RpgEvent } from './events.js';
import { hurt } from './health.js';
import type { RpgRules } from './rules.js';
import { setup } from './setup.js';
import { idOf, type Battle, type Character, type Order } from './state.js';
import { begin, step } from './step.js';

/** Setting it up must use exactly these rolls. */
export function battleOf(
  home: Recruit[],
  away: Recruit[],
  rules?: Partial<RpgRules>,
  ...rolls: number[]
): Battle {
  const dice = new ScriptedDice(...rolls);
  const battle = setup(configOf(home, away, rules), dice);
  dice.assertSpent();
  return battle;
}

export function member(battle: Battle, id: string): Character {
  const found = [...battle.home.members, ...battle.away.members].find((one) => idOf(one) === id);
  if (found === undefined) throw new Error(`The battle has no member ${id}.`);
  return found;
}

/** Brings a member down to some health as a blow would, so that 0 kills it. */
export function wound(battle: Battle, id: string, health: number): void {
  const target = member(battle, id);
  const party = target.side === 'HOME' ? battle.home : battle.away;
  hurt({ ...battle, actor: target, allies: party }, { ...target }, target, target.health - health);
}

/**
 * Plays one action, which must use exactly these rolls: the actor among the living, then the
 * action if it has several, then each target.
 */
export function act(battle: Battle, ...rolls: number[]): RpgEvent[] {
  return actOn(null, battle, ...rolls);
}

/** As `act`, with one order given by both sides. */
export function actOn(order: Order | null, battle: Battle, ...rolls: number[]): RpgEvent[] {
  const dice = new ScriptedDice(...rolls);
  const events: RpgEvent[] = [];
  begin(battle, dice);
  step(battle, dice, (event) => events.push(event), { home: order, away: order });
  dice.assertSpent();
  return events;
}

/** Lets the team that is due lose its turn. */
export function pass(battle: Battle): void {
  battle.actions++;
}

// What the actor may do in its turn, and which of those it does.
import type { Seen } from '../../../engine/game.js';
import { pick, type Random } from '../../../engine/random.js';
import type { Ability, AbilityName } from './abilities/ability.js';
import { ABILITIES } from './abilities/catalogue.js';
import { meditate } from './abilities/spells.js';
import { CUSTOM_ACTIONS } from './custom/design.js';
import { isPlainAttack, targetsOf, useAbility } from './custom/use.js';
import type { RpgEmit } from './events.js';
import {
  idOf,
  type ActionName,
  type Activity,
  type Character,
  type Order,
  type Sight,
  type Turn,
} from './state.js';

/** After so many, the dice have a member attack whenever it can, lest healing stall the battle. */
export const MAX_AIDS = 20;

export interface LegalAction {
  action: ActionName;
  /** With none, the action needs none, or would do nothing but use up the turn. */
  targets: readonly Seen<Character>[];
  /** Of a custom ability, in its class's list. */
  place?: number;
}

const REST: LegalAction = { action: 'REST', targets: [] };

/** Never none. */
export function legalActions(turn: Sight): LegalAction[] {
  const { kit, design, mana, status } = turn.actor;
  if (status.stunTurns > 0) return [REST];
  const legal: LegalAction[] = kit.actions.map((action) => ({
    action,
    targets: ABILITIES[action].targets?.(turn) ?? [],
  }));
  if (design.customAbilities === undefined) return legal;

  design.customAbilities.forEach((ability, place) => {
    const targets = targetsOf(turn, ability);
    if (targets.length === 0) return;
    const action = CUSTOM_ACTIONS[place]!;
    legal.push({ action, targets: mana < ability.manaCost ? [] : targets, place });
  });
  legal.push(REST);
  return legal;
}

/** The dice pick what the order leaves open. An empty order draws the same dice as none. */
export function obey(turn: Turn, order: Order, random: Random, emit?: RpgEmit): Activity {
  const builtIn = orderedBuiltIn(turn.actor, order);
  let activity: Activity;
  if (builtIn) {
    turn.target = orderedTarget(builtIn.targets?.(turn) ?? REST.targets, order);
    activity = builtIn.act!(turn, random, emit);
  } else {
    const legal = legalActions(turn);
    const chosen =
      legal.find((one) => one.action === order.action) ?? drawAction(turn.actor, legal, random);
    turn.target = orderedTarget(chosen.targets, order);
    activity = perform(turn, chosen, random, emit);
  }
  turn.target = null;
  return order.activity ?? activity;
}

/** The usual order, which needs no list of all that is legal. */
function orderedBuiltIn({ kit, status }: Character, { action }: Order): Ability | null {
  if (status.stunTurns > 0) return null;
  for (let place = 0; place < kit.actions.length; place++) {
    if (kit.actions[place] === action) return kit.actionRules[place]!;
  }
  return null;
}

function orderedTarget(targets: LegalAction['targets'], { target }: Order): Character | null {
  for (let place = 0; place < targets.length; place++) {
    if (targets[place] === target) return target as Character;
  }
  return null;
}

function drawAction(actor: Character, legal: LegalAction[], random: Random): LegalAction {
  const among = actor.design.customAbilities ? worthDrawing(actor, legal) : legal;
  return among.length > 1 ? pick(random, among) : (among[0] ?? REST);
}

/** The custom abilities that are ready, or else all that does something, if only to meditate. */
function worthDrawing({ design, status }: Character, legal: LegalAction[]): LegalAction[] {
  const isAttack = ({ action, place }: LegalAction): boolean =>
    place === undefined ? action !== 'SING' : isPlainAttack(design.customAbilities![place]!);
  const useful = legal.filter(
    ({ action, targets }) => action !== 'REST' && (action !== 'STRIKE' || targets.length > 0),
  );
  const wanted =
    status.aids >= MAX_AIDS && useful.some(isAttack) ? useful.filter(isAttack) : useful;
  const ready = wanted.filter(({ place, targets }) => place !== undefined && targets.length > 0);
  return ready.length > 0 ? ready : wanted;
}

function perform(turn: Turn, chosen: LegalAction, random: Random, emit?: RpgEmit): Activity {
  const { action, targets, place } = chosen;
  if (action === 'REST') return rest(turn, emit);
  if (place === undefined) return ABILITIES[action as AbilityName].act!(turn, random, emit);
  if (targets.length === 0) return meditate(turn, emit);
  useAbility(turn, place, targets as Character[], random, emit);
  return 'casting';
}

function rest(turn: Turn, emit?: RpgEmit): Activity {
  const { actor } = turn;
  const { status } = actor;
  if (status.stunTurns > 0) {
    status.stunTurns--;
    status.turnsLost++;
    emit?.({ type: 'STUNNED', actor: idOf(actor), turnsLeft: status.stunTurns });
    return 'stunned';
  }
  if (actor.mana < actor.design.mana) return meditate(turn, emit);
  emit?.({ type: 'REST', actor: idOf(actor) });
  return 'waiting';
}

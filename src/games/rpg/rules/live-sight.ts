// The public sight as a view of the battle itself. A copy costs many times the rest of a tick.
import { opponentOf, sideKey, type Side } from '../../../engine/side.js';
import { ROWS, type Row } from './config.js';
import { abilityListOf, showStatus, type AbilityList } from './custom/sight.js';
import { showActions, type PublicMember, type PublicSight } from './public-sight.js';
import { idOf, type Battle, type Character } from './state.js';

// Trials restart one battle again and again.
const views = {
  HOME: new WeakMap<Battle, PublicSight>(),
  AWAY: new WeakMap<Battle, PublicSight>(),
};

export function watch(battle: Battle, side: Side): PublicSight {
  let view = views[side].get(battle);
  if (view === undefined) {
    view = new BattleView(battle, side);
    views[side].set(battle, view);
  }
  return view;
}

/** True to `show` on its side's turns. */
class BattleView implements PublicSight {
  readonly allies: PublicMember[];
  readonly enemies: PublicMember[];
  readonly abilities: PublicSight['abilities'];
  private readonly list: AbilityList | null;

  constructor(
    private readonly battle: Battle,
    side: Side,
  ) {
    const list = battle.hasCustomAbilities ? abilityListOf(battle) : null;
    const viewsOf = (whose: Side): PublicMember[] =>
      battle[sideKey(whose)].members.map((member) => new MemberView(member, list));
    this.allies = viewsOf(side);
    this.enemies = viewsOf(opponentOf(side));
    this.abilities = list?.shown[side] ?? [];
    this.list = list;
  }

  get ticksLeft(): number {
    return this.battle.rules.maxActions - this.battle.actions;
  }

  get actor(): PublicMember {
    return this.allies[this.battle.actor.rosterIndex]!;
  }

  get actions(): PublicSight['actions'] {
    return showActions(this.battle, this.list);
  }

  get power(): number {
    return this.battle.power;
  }

  get isEnemyInspired(): boolean {
    return this.battle.enemies.inspired;
  }
}

class MemberView implements PublicMember {
  readonly id: string;
  readonly className: string;
  readonly abilities: PublicMember['abilities'];
  readonly row: Row;
  readonly maxHealth: number;

  constructor(
    private readonly member: Character,
    private readonly list: AbilityList | null,
  ) {
    this.id = idOf(member);
    this.className = member.design.name;
    this.abilities = member.design.abilities;
    this.row = ROWS[member.rank]!;
    this.maxHealth = member.design.health;
  }

  get health(): number {
    return this.member.health;
  }

  get mana(): number {
    return this.member.mana;
  }

  get strength(): number {
    return this.member.strength;
  }

  get intelligence(): number {
    return this.member.intelligence;
  }

  get dosesLeft(): number {
    return this.member.dosesLeft;
  }

  get dose(): number {
    return this.member.dosesLeft > 0 ? this.member.dose : 0;
  }

  get status(): PublicMember['status'] {
    return this.list && showStatus(this.member, this.list);
  }
}

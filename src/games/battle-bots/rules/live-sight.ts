// The public sight as a view of the duel itself. A copy costs more than all the rest of a tick.
import { headingOf } from '../../../engine/angles.js';
import { sideKey, type Side } from '../../../engine/side.js';
import type { PublicBot, PublicSight } from './public-sight.js';
import type { Bot, Combatant, Duel } from './state.js';
import type { TacticName } from './tactics.js';

export function watch(duel: Duel, side: Side): PublicSight {
  return new DuelView(duel, duel[sideKey(side)]);
}

class DuelView implements PublicSight {
  readonly me: PublicBot;
  readonly enemy: PublicBot;
  readonly tactic: TacticName;

  constructor(
    private readonly duel: Duel,
    private readonly combatant: Combatant,
  ) {
    this.me = new BotView(combatant.self);
    this.enemy = new BotView(combatant.enemy);
    this.tactic = combatant.tactic;
  }

  get ticksLeft(): number {
    return this.duel.ticksLeft;
  }

  get gap(): number {
    return this.combatant.gap;
  }
}

class BotView implements PublicBot {
  readonly id: string;
  readonly facing: PublicBot['facing'];
  readonly maxHealth: number;
  readonly radius: number;
  readonly weapon: PublicBot['weapon'];

  constructor(private readonly bot: Bot) {
    this.id = bot.id;
    this.facing = bot.facing;
    this.maxHealth = bot.maxHealth;
    this.radius = bot.radius;
    this.weapon = bot.weapon;
  }

  get x(): number {
    return this.bot.x;
  }

  get y(): number {
    return this.bot.y;
  }

  get heading(): number {
    return headingOf(this.facing.x, this.facing.y);
  }

  get speed(): number {
    return this.bot.drive;
  }

  get health(): number {
    return this.bot.health;
  }

  get ticksToCharge(): number {
    return this.bot.ticksToCharge;
  }
}

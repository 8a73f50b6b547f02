// What a blow, a dose, a heal or a raise is worth, all in points of health.
// A party acts once a round, through any of its living. So a death lowers what it does only if the
// dead was more dangerous than its mates, and killing the harmless gives the rest more turns.
import { clamp } from '../../../../engine/geometry.js';
import { rosterIndexOf } from '../../rules/member-id.js';
import type { PublicMember, PublicSight } from '../../rules/public-sight.js';
import type { RpgRules } from '../../rules/rules.js';
import { Party, type Outline, type Profile } from './party.js';

/** How much a change in a party's threat counts beside the health taken. */
const THREAT_WEIGHT = 1;
/** For each member of the battle, the ticks for which it has all its patience, and then loses it. */
const PATIENT_TICKS = 20;
/** With no patience left, the worth of a kill that a raise may undo, as a share. */
const UNDONE_SHARE = 0.1;
/** A member's turns to come count for at most this many. */
const MAX_TURNS = 10;

export class Appraisal {
  readonly enemies: Party;
  private readonly ownParty: Party;
  private isOwnPartyAssessed = false;
  private sight: PublicSight;
  private tick = 0;

  constructor(
    sight: PublicSight,
    readonly rules: RpgRules,
  ) {
    const { allies, enemies, abilities } = sight;
    this.sight = sight;
    this.enemies = new Party(enemies, outlineOf(allies), abilities, rules);
    this.ownParty = new Party(allies, outlineOf(enemies), abilities, rules);
  }

  /** Assessed only when asked for, since a plain attack needs nothing of it. */
  get allies(): Party {
    if (!this.isOwnPartyAssessed) this.ownParty.assess(this.sight.allies, true);
    this.isOwnPartyAssessed = true;
    return this.ownParty;
  }

  /**
   * From 1 down to 0: how far it still cares for what may be undone, or only prolongs the battle.
   * Two sides that heal or raise as fast as they hurt would otherwise go on until the time limit.
   */
  get patience(): number {
    const members = this.enemies.profiles.length + this.ownParty.profiles.length;
    return clamp(2 - this.tick / (PATIENT_TICKS * members), 0, 1);
  }

  /** Starts a turn, and gives the actor's profile. */
  read(sight: PublicSight, tick: number): Profile {
    const actor = this.ownParty.profiles[rosterIndexOf(sight.actor.id)]!;
    this.sight = sight;
    this.tick = tick;
    this.isOwnPartyAssessed = false;
    this.enemies.assess(sight.enemies, !actor.isSimple);
    return actor;
  }

  /** Damage beyond a death is worth nothing. */
  ofDamage(place: number, damage: number): number {
    const { enemies } = this;
    const { toughness, threat, undoesKills } = enemies.profiles[place]!;
    if (enemies.living === 1) return damage < toughness ? damage : Infinity;

    const relief = weightOf(enemies, threat, enemies.living - 1);
    if (damage < toughness) return relief > 0 ? damage + (relief * damage) / toughness : damage;
    const mayReturn = enemies.raisers > (undoesKills ? 1 : 0);
    const { patience } = this;
    const worth = toughness + (relief < 0 ? relief * patience : relief);
    return mayReturn ? worth * Math.max(UNDONE_SHARE, patience) : worth;
  }

  /** Of the same damage to every living enemy. */
  ofBlast(damage: number): number {
    return this.enemies.profiles.reduce(
      (sum, { health }, place) => sum + (health > 0 ? this.ofDamage(place, damage) : 0),
      0,
    );
  }

  /** What it adds to the party's next action, whoever's that is. */
  ofSong(): number {
    const { allies } = this;
    return allies.living === 1 ? 0 : allies.meanThreat * (this.rules.songMultiplier - 1);
  }

  /** Fresh poison replaces the old, and hurts only as often as its victim acts. */
  ofPoison(place: number, power: number): number {
    const { enemies, rules } = this;
    const victim = enemies.members[place]!;
    const turns = this.turnsToCome(enemies);
    const dose = Math.ceil((victim.maxHealth * rules.poisonPercent) / 100) * power;
    const fresh = Math.min(victim.health, dose * Math.min(turns, rules.poisonActions));
    const old = Math.min(victim.health, victim.dose * Math.min(turns, victim.dosesLeft));
    return fresh - old;
  }

  /** Of health or a shield for a living ally: more for one that is dangerous and near death. */
  ofProtection(place: number, points: number): number {
    const { allies } = this;
    const { threat, toughness } = allies.profiles[place]!;
    const loss = allies.living === 1 ? 0 : weightOf(allies, threat, allies.living - 1);
    return points * (1 + Math.max(0, loss) / (toughness + points));
  }

  ofRaise(place: number, health: number): number {
    const { allies } = this;
    const { berserkHealth } = allies.profiles[place]!;
    const rage = health <= berserkHealth ? this.rules.berserkMultiplier : 1;
    return health + weightOf(allies, allies.threatOf(place) * rage, allies.living + 1);
  }

  /** How often each member of a party is still likely to act. */
  turnsToCome(party: Party): number {
    const { allies, enemies } = this;
    const rounds = Math.min(
      enemies.totalHealth / (allies.meanThreat + 1),
      allies.totalHealth / (enemies.meanThreat + 1),
      (this.sight.ticksLeft - 1) / 2,
    );
    return Math.min(MAX_TURNS, rounds / party.living);
  }
}

/** A member's threat above its party's mean, over the rest of the battle, as so much health. */
function weightOf({ meanThreat, totalHealth }: Party, threat: number, sharers: number): number {
  return (THREAT_WEIGHT * totalHealth * (threat - meanThreat)) / ((meanThreat + 1) * sharers);
}

function outlineOf(members: readonly PublicMember[]): Outline {
  const total = members.reduce((sum, { maxHealth }) => sum + maxHealth, 0);
  return { count: members.length, meanHealth: total / members.length };
}

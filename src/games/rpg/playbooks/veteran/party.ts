// How dangerous each member of a party is. Threat is the health that it takes with an action.
import type { AbilityDesign } from '../../rules/custom/design.js';
import type { PublicMember } from '../../rules/public-sight.js';
import type { RpgRules } from '../../rules/rules.js';
import { readyShareOf, roughWorthOf } from './rough-worth.js';

const RANKS = { FRONT: 0, MIDDLE: 1, BACK: 2 };

/** A caster that must meditate first counts as casting this much less often than usual. */
const NO_MANA_SHARE = 0.5;
/** The share of a poison or a song that comes to anything. */
const POISON_YIELD = 0.3;
const SONG_YIELD = 0.25;
/** A raiser undoes kills, so it counts as this many times its spell. */
const RAISER_WEIGHT = 2;
/** The share of a KABOOM that it fears from a caster with one team-mate left. */
const KABOOM_FEAR = 0.5;

/** The size of the other party, and its mean maximum health. */
export interface Outline {
  count: number;
  meanHealth: number;
}

/** A member, with what never changes about it and what the latest `assess` found. */
export class Profile {
  readonly id: string;
  readonly rank: number;
  readonly maxHealth: number;
  readonly strikes: boolean;
  readonly shoots: boolean;
  readonly casts: boolean;
  readonly poisons: boolean;
  readonly sings: boolean;
  readonly kabooms: boolean;
  readonly raises: boolean;
  readonly customAbilities: AbilityDesign[];
  /** Whether it can raise the dead, by spell or by a custom ability. */
  readonly undoesKills: boolean;
  /** Whether it has one action, and against one enemy nothing to weigh. */
  readonly isSimple: boolean;
  /** The health at or below which it is berserk: 0 if it never is. */
  readonly berserkHealth: number;
  poisonThreat = 0;

  health = 0;
  shield = 0;
  threat = 0;
  /** The damage that kills it. */
  toughness = 0;

  constructor(member: PublicMember, abilities: AbilityDesign[], rules: RpgRules) {
    const has = member.abilities;
    this.id = member.id;
    this.rank = RANKS[member.row];
    this.maxHealth = member.maxHealth;
    this.strikes = has.includes('STRIKE');
    this.shoots = has.includes('SHOOT');
    this.casts = has.includes('SPELL');
    this.poisons = has.includes('POISON');
    this.sings = has.includes('SING');
    this.kabooms = has.includes('KABOOM');
    this.raises = has.includes('RAISE_DEAD');
    this.customAbilities = member.status?.abilities.map((index) => abilities[index]!) ?? [];
    this.undoesKills =
      this.raises || this.customAbilities.some(({ target }) => target === 'DEAD_ALLY');
    const choices = has.filter((name) => name !== 'BERSERK' && name !== 'KABOOM');
    this.isSimple = choices.length === 1 && !this.poisons && this.customAbilities.length === 0;
    this.berserkHealth = has.includes('BERSERK')
      ? Math.floor((member.maxHealth * rules.berserkHealthPercent) / 100)
      : 0;
  }
}

export class Party {
  readonly profiles: Profile[];
  members: readonly PublicMember[];
  living = 0;
  /** Those of the living who can bring back the dead. */
  raisers = 0;
  /** The foremost rank with a living member. */
  front = 0;
  totalHealth = 0;
  /** What the party does in a round, since the dice pick its actor from all the living. */
  meanThreat = 0;
  private readonly spellShare: number;
  private readonly hasCustomAbilities: boolean;

  constructor(
    members: readonly PublicMember[],
    readonly foes: Outline,
    abilities: AbilityDesign[],
    private readonly rules: RpgRules,
  ) {
    this.members = members;
    this.profiles = members.map((member) => new Profile(member, abilities, rules));
    this.spellShare = readyShareOf(rules.spellManaCost, rules);
    this.hasCustomAbilities = abilities.length > 0;
    const poisonShare = Math.min(1, (rules.poisonPercent * rules.poisonActions) / 100);
    for (const profile of this.profiles) {
      if (profile.poisons) profile.poisonThreat = foes.meanHealth * poisonShare * POISON_YIELD;
    }
  }

  /** The threat of a last survivor is left out unless `isThorough`. */
  assess(members: readonly PublicMember[], isThorough: boolean): void {
    const { profiles } = this;
    let living = 0;
    let raisers = 0;
    let front = RANKS.BACK;
    let totalHealth = 0;
    this.members = members;
    for (let place = 0; place < profiles.length; place++) {
      const profile = profiles[place]!;
      const member = members[place]!;
      const { health } = member;
      profile.health = health;
      if (health === 0) continue;
      if (this.hasCustomAbilities) profile.shield = member.status!.shield;
      profile.toughness = health + profile.shield;
      totalHealth += profile.toughness;
      if (profile.rank < front) front = profile.rank;
      if (profile.undoesKills) raisers++;
      living++;
    }
    this.living = living;
    this.raisers = raisers;
    this.front = front;
    this.totalHealth = totalHealth;
    if (living > 1 || isThorough) this.assessThreats();
  }

  /** Of a living member, or of a dead one if it came back. A song's part is left out. */
  threatOf(place: number): number {
    const profile = this.profiles[place]!;
    const member = this.members[place]!;
    const isAtFront = profile.rank <= this.front;
    const weapon = profile.shoots || (profile.strikes && isAtFront) ? member.strength : 0;
    let threat = Math.max(weapon, profile.poisonThreat);
    if (profile.casts) threat = Math.max(threat, this.spellThreatOf(profile, member));
    return this.hasCustomAbilities
      ? Math.max(threat, this.customThreatOf(profile, member))
      : threat;
  }

  private customThreatOf(profile: Profile, member: PublicMember): number {
    const isAtFront = profile.rank <= this.front;
    let best = 0;
    for (const ability of profile.customAbilities) {
      if (ability.target === 'FRONT_ENEMY' && !isAtFront) continue;
      const worth = roughWorthOf(ability, member, this.foes);
      best = Math.max(best, worth * readyShareOf(ability.manaCost, this.rules));
    }
    return best;
  }

  private assessThreats(): void {
    const { profiles } = this;
    let total = 0;
    let singers = 0;
    for (let place = 0; place < profiles.length; place++) {
      const profile = profiles[place]!;
      if (profile.health === 0) continue;
      profile.threat = this.threatOf(place);
      total += profile.threat;
      if (profile.sings) singers++;
    }
    if (singers > 0) total += this.assessSongs(total / this.living);
    this.meanThreat = total / this.living;
  }

  /** Gives what they add to the party's total. */
  private assessSongs(meanThreat: number): number {
    const song = meanThreat * (this.rules.songMultiplier - 1) * SONG_YIELD;
    let added = 0;
    for (const profile of this.profiles) {
      if (profile.health === 0 || !profile.sings || profile.threat >= song) continue;
      added += song - profile.threat;
      profile.threat = song;
    }
    return added;
  }

  private spellThreatOf(profile: Profile, { mana, intelligence }: PublicMember): number {
    const { spellManaCost, kaboomMultiplier } = this.rules;
    const lowShare = mana < spellManaCost ? this.spellShare * NO_MANA_SHARE : this.spellShare;
    const share = mana >= 2 * spellManaCost ? 1 : lowShare;
    let weight = profile.raises ? RAISER_WEIGHT : 1;
    if (profile.kabooms) {
      const mates = Math.max(1, this.living - 1);
      weight += (KABOOM_FEAR * kaboomMultiplier * this.foes.count) / (mates * mates);
    }
    return intelligence * share * weight;
  }
}

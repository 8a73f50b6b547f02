// The RPG's five base classes as a boardgame.io game, played by its headless client.
import { Client } from 'boardgame.io/dist/cjs/client.js';

const CLASSES = {
  FIGHTER: { maxHealth: 1200, strength: 100 },
  BERSERKER: { maxHealth: 1200, strength: 100 },
  MAGE: { maxHealth: 800, intelligence: 400 },
  NECROMANCER: { maxHealth: 800, intelligence: 400 },
  ARCHMAGE: { maxHealth: 800, intelligence: 400 },
};
const FULL_MANA = 50;
const SPELL_MANA = 20;
const MEDITATION_MANA = 30;

const isAlive = ({ health }) => health > 0;
const recruit = (kind) => ({ kind, health: CLASSES[kind].maxHealth, mana: FULL_MANA });

function act({ G, ctx, random }) {
  const pick = (members) => members[random.Die(members.length) - 1];
  const team = G.teams[ctx.playOrderPos];
  const allies = team.filter(isAlive);
  const enemies = G.teams[1 - ctx.playOrderPos].filter(isAlive);
  const actor = pick(allies);
  const { maxHealth, strength, intelligence } = CLASSES[actor.kind];

  if (strength) {
    const isBerserk = actor.kind === 'BERSERKER' && actor.health <= maxHealth / 2;
    pick(enemies).health -= isBerserk ? 2 * strength : strength;
    return;
  }
  if (actor.mana < SPELL_MANA) {
    actor.mana += MEDITATION_MANA;
    return;
  }
  actor.mana -= SPELL_MANA;
  if (actor.kind === 'ARCHMAGE' && allies.length === 1) {
    for (const enemy of enemies) enemy.health -= 2 * intelligence;
  } else if (actor.kind === 'NECROMANCER' && allies.length < team.length) {
    const raised = pick(team.filter((member) => !isAlive(member)));
    raised.health = CLASSES[raised.kind].maxHealth / 2;
  } else {
    pick(enemies).health -= intelligence;
  }
}

/** Gives a function that plays one battle, and says whether the home team won. */
export function battlePlayer(home, away) {
  const game = {
    setup: () => ({ teams: [home.map(recruit), away.map(recruit)] }),
    moves: { act },
    turn: { minMoves: 1, maxMoves: 1 },
    disableUndo: true,
    endIf: ({ G }) => {
      const loser = G.teams.findIndex((team) => !team.some(isAlive));
      return loser < 0 ? undefined : { winner: String(1 - loser) };
    },
  };
  return (trial) => {
    const client = Client({ game: { ...game, seed: `bench/${trial}` }, debug: false });
    for (;;) {
      client.moves.act();
      const { gameover } = client.store.getState().ctx;
      if (gameover) return gameover.winner === '0';
    }
  };
}

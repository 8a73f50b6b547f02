// Stores one of everything through the API. A new kind of stored thing belongs here.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { GAMES } from '../../dist/src/games/registry.js';
import { storeLeagues } from './populate-leagues.js';

const RANDOM = { random: true };
/** Short matches keep the fixtures small. */
const SHORT_RULES = { captureTheFlag: { timeLimitSeconds: 20 }, turboTag: { halfSeconds: 10 } };
const RANDOM_BATTLE = { rpg: { home: RANDOM, away: RANDOM } };

/** Gives the team files, and what a test must know to use the database. */
export async function populate(api) {
  const sides = {};
  const matches = {};
  const teamFiles = {};
  for (const { id: game, examples } of GAMES.filter((game) => game.examples)) {
    const { entrants } = await api.post('/v1/entrants/import', { game, text: examples });
    const [home, away] = (sides[game] = entrants.map(({ id }) => ({ id })));
    const input = { game: { [game]: { home, away, rules: SHORT_RULES[game] } } };
    matches[game] = (await complete(api, 'matches', { ...input, metadata: { round: 1 } })).id;
    teamFiles[game] = await api.get(`/v1/entrants/export?game=${game}`);
  }
  await storeOwnCharacter(api);
  await storePrograms(api);
  await storeStudies(api, sides);
  await storeDeliveries(api);
  const { token } = await api.post(`/v1/matches/${matches.rpg}/share`);
  const link = { token, matchId: matches.rpg };
  const key = await storeOtherWorkspace(api);
  const paused = await storeUnfinishedRuns(api);
  return { teamFiles, facts: { matches, link, key, paused, leagues: await storeLeagues(api) } };
}

async function complete(api, kind, input, headers) {
  const { id } = await api.post(`/v1/${kind}`, input, headers);
  return api.until(`/v1/${kind}/${id}?wait=30`, ({ status }) => status === 'COMPLETED');
}

async function storeOwnCharacter(api) {
  const effects = [{ type: 'SHIELD', amount: 20 }];
  const guard = await api.post('/v1/abilities', { name: 'Guard', target: 'ALLY', effects });
  const design = { name: 'Squire', cost: 100, health: 50, strength: 10, abilities: ['STRIKE'] };
  const squire = await api.post('/v1/character-classes', { ...design, abilityIds: [guard.id] });
  const character = await api.post('/v1/characters', { name: 'Åsa, "the Bold"', class: squire.id });
  const members = [{ characterId: character.id }, { class: squire.id, row: 'BACK' }];
  const { id } = await api.post('/v1/teams', {
    name: '=Watch',
    playbook: 'VETERAN',
    game: { rpg: { members } },
  });
  const game = { rpg: { home: { id }, away: RANDOM } };
  await complete(api, 'matches', { game }, { 'Idempotency-Key': 'first' });
}

/** Two revisions, a bot that has the program, and a match in which the other side forfeits. */
async function storePrograms(api) {
  const draft = { name: 'Kiter', game: 'battleBots', language: 'python' };
  const { id } = await api.post('/v1/programs', { ...draft, source: 'def decide(s): pass' });
  const source =
    'def decide(s):\n    print(s["tick"])\n    return {"face": s["enemy"], "drive": 1}';
  await api.patch(`/v1/programs/${id}`, { source });
  const bot = await api.post('/v1/bots', { name: 'Puppet', programId: id });
  const failing = 'function decide(s) { if (s.tick === 5) throw new Error("Oops") }';
  const away = { program: { language: 'javascript', source: failing } };
  await complete(api, 'matches', { game: { battleBots: { home: { id: bot.id }, away } } });
}

async function storeStudies(api, { rpg, battleBots }) {
  const bots = battleBots.slice(0, 3);
  const sweep = { path: 'rules.gold', values: [600, 1200] };
  await complete(api, 'experiments', { trials: 20, game: RANDOM_BATTLE, sweep });
  await complete(api, 'searches', {
    top: 2,
    trials: 2000,
    game: { rpg: { rules: { gold: 300 } } },
  });
  const game = { rpg: { rules: { gold: 300 } } };
  await complete(api, 'searches', { goal: 'EQUILIBRIUM', top: 2, trials: 2000, game });
  const pool = { rpg: { rules: { gold: 400, classes: ['FIGHTER', 'MAGE'] } } };
  await complete(api, 'searches', { goal: 'PRICES', trials: 100_000, game: pool });
  const arena = await complete(api, 'searches', {
    game: { battleBots: { arena: { bots, duels: 4 } } },
  });
  await api.post(`/v1/searches/${arena.id}/mega-bot`, { name: 'Mega' });
  for (const format of ['ROUND_ROBIN', 'SINGLE_ELIMINATION']) {
    const game = { rpg: { entrants: rpg } };
    await complete(api, 'tournaments', { format, matchesPerPairing: 1, game });
  }
}

/** One delivered and one pending. The webhook ends disabled, so that no test ever sends to it. */
async function storeDeliveries(api) {
  const statuses = [200];
  const receiver = createServer((_request, response) => {
    response.writeHead(statuses.shift() ?? 500).end();
  });
  await once(receiver.unref().listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${receiver.address().port}`;
  const { id } = await api.post('/v1/webhooks', { url, events: ['match.completed'] });
  for (const status of [200, 500]) {
    await complete(api, 'matches', { game: RANDOM_BATTLE });
    await api.until(`/v1/webhooks/${id}/deliveries`, ({ items }) =>
      items.some(({ attempts }) => attempts[0]?.statusCode === status),
    );
  }
  await api.post(`/v1/webhooks/${id}/rotate-secret`, {});
  await api.patch(`/v1/webhooks/${id}`, { enabled: false });
  receiver.close();
}

async function storeOtherWorkspace(api) {
  const { id: workspaceId } = await api.post('/v1/workspaces', { name: 'Night School' });
  const { secret } = await api.post('/v1/keys', { workspaceId, scopes: ['SUBMIT'] });
  const { id } = await api.withKey(secret).post('/v1/matches?wait=30', { game: RANDOM_BATTLE });
  return { secret, matchId: id };
}

/** One cancelled, and one paused halfway, whose twin shows the result that it must reach. */
async function storeUnfinishedRuns(api) {
  const input = { seed: 'halfway', trials: 1_000_000, game: RANDOM_BATTLE };
  const { homeWins, awayWins, draws } = (await complete(api, 'experiments', input)).result;
  const cancelled = await api.post('/v1/experiments', input);
  await api.post(`/v1/experiments/${cancelled.id}/cancel`);
  const { id } = await api.post('/v1/experiments', input);
  await api.until(`/v1/experiments/${id}`, ({ progress }) => progress > 0);
  await api.post(`/v1/experiments/${id}/pause`);
  return { id, result: { homeWins, awayWins, draws } };
}

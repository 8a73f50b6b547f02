import { ApiClient } from './api-client.js';
import { eventually } from './eventually.js';
import { party } from './rpg-inputs.js';
import type { TestUser } from './users.js';

/** Short duels, for tests in which the game does not matter. */
export const BOT_LEAGUE = { name: 'Period 3', game: { battleBots: {} } };

export const javascript = (source: string) => ({ language: 'javascript', source });

/** A new league of the workspace that `manager` manages, and ways to use it. */
export async function newLeague(manager: ApiClient, input: object = {}) {
  const made = await manager.post('/v1/leagues', { ...BOT_LEAGUE, ...input });
  const path = `/v1/leagues/${made.id}`;
  const until = (expected: object) =>
    eventually(async () => {
      const league = await manager.get(path);
      expect(league).toMatchObject(expected);
      return league;
    });
  const join = async (name: string): Promise<TestUser> => {
    const keyless = new ApiClient(() => manager.origin);
    const { user, token } = await keyless.post('/v1/leagues/join', {
      joinCode: made.joinCode,
      name,
    });
    return { id: user.id, name, token, api: keyless.withKey(token) };
  };
  const enter = (member: TestUser, entrant: object = {}) =>
    member.api.post(`${path}/entries`, { game: { [made.game]: { entrant } } });
  return {
    id: made.id as string,
    made,
    path,
    join,
    enter,
    /** Gives the league once it has these values. */
    until,
    settled: () => until({ pendingMatches: 0 }),
    standings: () => manager.all(`${path}/standings`),
    /** A new member with an entry. */
    async entered(name: string, entrant: object = {}) {
      const member = await join(name);
      return { ...member, entry: await enter(member, entrant) };
    },
  };
}

export type TestLeague = Awaited<ReturnType<typeof newLeague>>;

/**
 * Makes an example under `/v1/leagues/` fit to send: its `ID`, `USER_ID` and join code become those
 * of a new RPG league with two entries, and a member sends what only a member would.
 */
export async function inNewLeague(manager: ApiClient, path: string, body?: string) {
  const league = await newLeague(manager, { game: { rpg: {} } });
  const team = party('ARCHMAGE', 'ARCHMAGE');
  const [member, other] = [await league.entered('Ada', team), await league.entered('Bo', team)];
  return {
    api: /\/(entries|challenges)\b/.test(path) ? member.api : manager,
    path: path.replace(/\/(ID|\{id\})/, `/${league.id}`),
    body: body?.replace('USER_ID', other.id).replace('K7Q-MX3-PD9', league.made.joinCode),
  };
}

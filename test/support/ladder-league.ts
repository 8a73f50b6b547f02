import type { ApiClient } from './api-client.js';
import { eventually } from './eventually.js';
import { newLeague } from './leagues.js';

/** Bots that differ in little but strength. The weakest hits once in nine seconds, if at all. */
export const STRONG_BOT = { chassis: { health: 3 }, weapon: { damage: 2, accuracyPercent: 50 } };
export const WEAK_BOT = { weapon: { rechargeSeconds: 9 } };

/** What two entries of BattleBots play: two matches each way round. */
export const MATCHES_PER_MEETING = 4;

/** A league of BattleBots, whose teacher enters bots for members that it knows by any label. */
export class LadderLeague {
  private readonly users = new Map<string | number, Promise<string>>();

  private constructor(
    private readonly api: ApiClient,
    readonly id: string,
  ) {}

  static async open(api: ApiClient, rules?: object): Promise<LadderLeague> {
    const { id } = await newLeague(api, { game: { battleBots: { rules } } });
    return new LadderLeague(api, id);
  }

  get path(): string {
    return `/v1/leagues/${this.id}`;
  }

  userId(label: string | number): Promise<string> {
    if (!this.users.has(label)) this.users.set(label, this.admit(`Member ${label}`));
    return this.users.get(label)!;
  }

  /** A client with that member's token. */
  async as(label: string | number): Promise<ApiClient> {
    const { token } = await this.api.post(`/v1/users/${await this.userId(label)}/tokens`, {});
    return this.api.withKey(token);
  }

  /** Gives the entry's id. */
  async enter(label: string | number, entrant: object = STRONG_BOT): Promise<string> {
    const input = { userId: await this.userId(label), game: { battleBots: { entrant } } };
    return (await this.api.post(`${this.path}/entries`, input)).id;
  }

  async pending(): Promise<number> {
    return (await this.api.get(this.path)).pendingMatches;
  }

  /** The standings, once the ladder has settled. */
  async settled(): Promise<any[]> {
    await eventually(async () => expect(await this.pending()).toBe(0), 240);
    return this.api.all(`${this.path}/standings?first=100`);
  }

  matches(filter = ''): Promise<any[]> {
    return this.api.all(`/v1/matches?first=100&leagueId=${this.id}&${filter}`);
  }

  private async admit(name: string): Promise<string> {
    const { id } = await this.api.post('/v1/users', { name });
    await this.api.post(`${this.path}/members`, { userIds: [id] });
    return id;
  }
}

/** What an entry's matches come to. */
export function recordIn(matches: any[], entryId: string) {
  const winners = matches.map(({ result, home, away }) =>
    result.winner === null ? null : (result.winner === 'HOME' ? home : away).entryId,
  );
  const won = winners.filter((winner) => winner === entryId).length;
  const drawn = winners.filter((winner) => winner === null).length;
  return { played: matches.length, won, lost: matches.length - won - drawn, drawn };
}

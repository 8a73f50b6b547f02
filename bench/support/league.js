import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from './servers.js';

/** A server's only league, used through the API. */
export class BenchLeague {
  constructor(server, game, id) {
    this.server = server;
    this.game = game;
    this.path = `/v1/leagues/${id}`;
  }

  static async open(server, game) {
    const { id } = await server.post('/v1/leagues', { name: 'Bench', game: { [game]: {} } });
    return new BenchLeague(server, game, id);
  }

  /** Gives the ids of so many new members. */
  async admit(count) {
    const users = await Promise.all(
      Array.from({ length: count }, () => this.server.post('/v1/users', { name: 'Member' })),
    );
    const userIds = users.map(({ id }) => id);
    await this.server.post(`${this.path}/members`, { userIds });
    return userIds;
  }

  enter(userId, entrant) {
    return this.server.post(`${this.path}/entries`, { userId, game: { [this.game]: { entrant } } });
  }

  async settled(pollMilliseconds = 200) {
    while ((await this.server.get(this.path)).pendingMatches > 0) await sleep(pollMilliseconds);
  }

  async countMatches() {
    const [row] = await sql(this.server, `SELECT COUNT(*) AS count FROM runs WHERE kind = 'match'`);
    return row.count;
  }
}

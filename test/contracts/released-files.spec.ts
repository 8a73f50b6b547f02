import { DataSource } from 'typeorm';
import { hashMigrations } from '../../scripts/freeze/hash-migrations.js';
import { logHash } from '../../src/engine/log/log-hash.js';
import { findGame } from '../../src/games/registry.js';
import {
  highlightsOf,
  playBack,
  readReplayFile,
  transcribe,
  verifyReplay,
} from '../../src/standalone/index.js';
import { migrationsOf, openFrozen } from '../support/released-database.js';
import { RELEASES } from '../support/releases.js';

const DEFINITIONS = 'SELECT name, sql FROM sqlite_master ORDER BY name';

describe.each(RELEASES)('release $version', (release) => {
  test('its migrations are unedited, and come first', () => {
    const released = Object.entries(release.json('migrations.json'));

    expect(Object.entries(hashMigrations()).slice(0, released.length)).toEqual(released);
  });

  test('its migrations, with the parts that they import, still make its tables', async () => {
    const source = await new DataSource({
      type: 'better-sqlite3',
      database: ':memory:',
      migrations: migrationsOf(release),
    }).initialize();
    await source.runMigrations();
    const made = await source.query(DEFINITIONS);
    await source.destroy();

    expect(made).toEqual(openFrozen(release).prepare(DEFINITIONS).all());
  });

  test.each(release.games)('its replay of %s plays back whole', (game) => {
    const replay = readReplayFile(release.text(`replays/${game}.json`));
    const hasItsRules = findGame(game)!.rulesVersion === replay.rulesVersion;

    expect(logHash(playBack(replay))).toBe(replay.result.logHash);
    expect(transcribe(replay)).toContain(replay.chunks.at(-1)!.events.at(-1)!.text);
    expect(highlightsOf(replay).at(-1)!.toTick).toBe(replay.result.ticks);
    expect(verifyReplay(replay).reason).toBe(
      hasItsRules ? 'VERIFIED' : 'RULES_VERSION_UNAVAILABLE',
    );
  });
});

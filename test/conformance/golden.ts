import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { geometryOf } from '../../src/engine/log/difference.js';
import { recordMatch } from '../../src/engine/log/recorder.js';
import type { Subject } from './subjects.js';

export interface Golden {
  rulesVersion: number;
  /** By sample and seed. `summaryHash` pins the rest of what `verify` compares. */
  matches: Record<string, { logHash: string; summaryHash: string }>;
}

const SEEDS = ['golden-1', 'golden-2'];

export function playGolden({ game, samples }: Subject): Golden {
  const matches: Golden['matches'] = {};
  for (const [name, config] of Object.entries(samples)) {
    for (const seed of SEEDS) {
      const { result, scene } = recordMatch(game, config, seed);
      const summary = JSON.stringify([result, geometryOf(scene)], withSortedKeys);
      const summaryHash = createHash('sha256').update(summary).digest('hex').slice(0, 16);
      matches[`${name} / ${seed}`] = { logHash: result.logHash, summaryHash };
    }
  }
  return { rulesVersion: game.rulesVersion, matches };
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** Samples may come and go freely, but a match may change only with a raised rules version. */
export function checkRewrite(committed: Golden | null, played: Golden): void {
  if (!committed || played.rulesVersion > committed.rulesVersion) return;
  if (played.rulesVersion < committed.rulesVersion) throw new Error('The rulesVersion went down.');
  const changed = Object.entries(committed.matches).filter(([key, was]) => {
    const now = played.matches[key] ?? was;
    return now.logHash !== was.logHash || now.summaryHash !== was.summaryHash;
  });
  if (changed.length === 0) return;
  throw new Error(
    `Play changed under rulesVersion ${played.rulesVersion}: ` +
      `${changed.map(([key]) => key).join(', ')}. ` +
      'Raise the rulesVersion. If that version was never released, delete the golden file instead.',
  );
}

export function readGolden(gameId: string): Golden | null {
  const file = goldenFile(gameId);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : null;
}

export function writeGolden(gameId: string, golden: Golden): void {
  writeFileSync(goldenFile(gameId), `${JSON.stringify(golden, null, 2)}\n`);
}

function goldenFile(gameId: string): URL {
  return new URL(`golden/${gameId}.json`, import.meta.url);
}

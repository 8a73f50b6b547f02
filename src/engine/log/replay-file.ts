import { joinPath } from '../input/fault.js';
import { DamagedLogError, type LogChunk, type Replay } from './match-log.js';
import { moments } from './playback.js';
import { replaySchema } from './replay-schema.js';

const REPLAY_FORMAT = 'scrimmage-replay';
/** A replay that holds no orders keeps the first version, which every release reads. */
const FIRST_VERSION = 1;
const VERSION_WITH_ORDERS = 2;
/** An earlier reader would overlook a playbook or a custom ability, and call a true replay false. */
const VERSION_WITH_NEW_PLAY = 3;
const VERSIONS: readonly unknown[] = [FIRST_VERSION, VERSION_WITH_ORDERS, VERSION_WITH_NEW_PLAY];

/** A text is not a replay file that this version can read. The message says why. */
export class ReplayFileError extends Error {
  override readonly name = 'ReplayFileError';
}

export function writeReplayFile(replay: Replay): string {
  return textOf(
    replay,
    replay.chunks.some(({ orders }) => orders),
  );
}

function textOf(replay: Replay, hasOrders: boolean): string {
  const { game, rulesVersion, seed, config, scene, result, chunks } = replay;
  const header = { format: REPLAY_FORMAT, formatVersion: versionOf(replay, hasOrders) };
  const document = { ...header, game, rulesVersion, seed, config, scene, result, chunks };
  return `${JSON.stringify(document)}\n`;
}

function versionOf({ config, scene }: Replay, hasOrders: boolean): number {
  const hasAbilities = scene.entities.some(({ abilities }) => abilities);
  if (hasAbilities || (config.home.playbook ?? config.away.playbook)) return VERSION_WITH_NEW_PLAY;
  return hasOrders ? VERSION_WITH_ORDERS : FIRST_VERSION;
}

/** The text of a replay file before and after its chunks, for a writer that streams those. */
export function replayFileEnds(
  replay: Omit<Replay, 'chunks'>,
  hasOrders = false,
): [string, string] {
  const empty = textOf({ ...replay, chunks: [] }, hasOrders);
  const cut = empty.lastIndexOf(']');
  return [empty.slice(0, cut), empty.slice(cut)];
}

/** A replay that plays back from tick 0 without a gap. Whether it is true is `verify`'s job. */
export function readReplayFile(text: string): Replay {
  const document = parseJson(text);
  checkFormat(document);
  const parsed = replaySchema.safeParse(document);
  if (!parsed.success) {
    const { path, message } = parsed.error.issues[0]!;
    throw malformed(joinPath(...(path as (string | number)[])), message);
  }
  checkChunks(parsed.data.chunks);
  return parsed.data;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new ReplayFileError(`The file is not JSON: ${(error as Error).message}`);
  }
}

function checkFormat(document: unknown): void {
  const { format, formatVersion } = (document ?? {}) as Record<string, unknown>;
  if (format !== REPLAY_FORMAT) {
    throw new ReplayFileError(`The file is not a replay: it lacks "format": "${REPLAY_FORMAT}".`);
  }
  if (VERSIONS.includes(formatVersion)) return;
  if (typeof formatVersion === 'number' && formatVersion > VERSION_WITH_NEW_PLAY) {
    throw new ReplayFileError(
      `The replay has the newer format version ${formatVersion}, and this Scrimmage reads ` +
        `up to version ${VERSION_WITH_NEW_PLAY}. Upgrade to read it.`,
    );
  }
  throw malformed('formatVersion', `expected ${FIRST_VERSION} to ${VERSION_WITH_NEW_PLAY}`);
}

function checkChunks(chunks: readonly LogChunk[]): void {
  let nextTick = 0;
  for (const [index, chunk] of chunks.entries()) {
    if (chunk.firstTick !== nextTick) {
      throw malformed(`chunks[${index}].firstTick`, `expected ${nextTick}`);
    }
    try {
      for (const { frame } of moments([chunk])) nextTick = frame.tick + 1;
    } catch (error) {
      throw error instanceof DamagedLogError ? malformed(`chunks[${index}]`, error.message) : error;
    }
  }
}

function malformed(path: string, cause: string): ReplayFileError {
  return new ReplayFileError(`The replay is malformed at ${path}: ${cause}`);
}

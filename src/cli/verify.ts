import { readReplayFile, ReplayFileError } from '../engine/log/replay-file.js';
import { verifyReplay } from '../engine/log/verify.js';
import { findGame } from '../games/registry.js';
import { StartupError } from '../platform/config/startup-error.js';
import { readText } from './files.js';

const MAX_REPLAY_FILE_BYTES = 256 * 1024 * 1024;

export async function verify(path: string): Promise<void> {
  const text = await readText(path, MAX_REPLAY_FILE_BYTES);
  try {
    const replay = readReplayFile(text);
    const { verified, reason, message, logHash, firstDifference } = verifyReplay(
      replay,
      findGame(replay.game),
    );
    console.log(
      verified
        ? `Verified. ${message}\nlogHash  ${logHash}`
        : `Not verified (${reason}). ${message}`,
    );
    if (firstDifference) console.log(JSON.stringify(firstDifference, null, 2));
    process.exitCode = verified ? 0 : 1;
  } catch (error) {
    throw error instanceof ReplayFileError ? new StartupError(`${path}: ${error.message}`) : error;
  }
}

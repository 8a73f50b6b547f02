import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { Highlight } from '../../engine/log/highlights.js';
import type { Decision } from '../../engine/log/inspect.js';
import { replayFileEnds } from '../../engine/log/replay-file.js';
import { transcribeHighlights } from '../../engine/log/transcript.js';
import type { Verification } from '../../engine/log/verify.js';
import { programsIn } from '../../engine/programs/program.js';
import type { Side } from '../../engine/side.js';
import { findGame } from '../../games/registry.js';
import type { Caller } from '../../platform/caller.js';
import type { Download } from '../../platform/http/paced-response.js';
import { Lines } from '../../platform/lines.js';
import { budgetOf, GRAPHQL_LIMITS, type RequestBudget } from '../../platform/request-budget.js';
import { Threads } from '../../platform/threads.js';
import { RunsService } from '../../runs/life-cycle/api/runs.service.js';
import { wrongStatus } from '../../runs/life-cycle/model/run-status.js';
import { LogStore } from '../logs/log-store.js';
import { unpackText } from '../logs/packed-text.js';
import { REPLAY_TASKS, type FoundHighlights, type StoredReplay } from '../logs/replay-tasks.js';
import { MATCH, type MatchView } from '../playing/match.shapes.js';
import type { TranscriptOptions } from './highlight.shapes.js';
import { SharedWork } from './shared-work.js';

/** A log this short is small enough to wait in memory, so those of a list can share a query. */
const MAX_SHORT_LOG_TICKS = 512;
const SLICE_BYTES = 2 ** 16;

type Pieces = AsyncIterable<Uint8Array>;
/** Texts, plain or packed. */
type Parts = AsyncIterable<string | Uint8Array>;

/** The readings of a whole log. None has more than a chunk of it unpacked at a time. */
@Injectable()
export class ReplaysService {
  /** A workspace's readings wait for each other, or a flood would hold up everyone's runs. */
  private readonly lines = new Lines();
  private readonly transcripts = new SharedWork<Uint8Array[]>();
  private readonly searches = new SharedWork<FoundHighlights>();
  private readonly lengths = new SharedWork<number>();

  constructor(
    private readonly runs: RunsService,
    private readonly logs: LogStore,
    private readonly threads: Threads,
  ) {}

  async completedMatch(caller: Caller, id: string): Promise<MatchView> {
    const match = await this.runs.get(caller, { id, kind: MATCH });
    if (match.status !== 'COMPLETED') throw wrongStatus(match, 'Only a COMPLETED one has a replay');
    return match as MatchView;
  }

  file(caller: Caller, match: MatchView): Download {
    return this.download(caller, `file ${match.id}`, () => this.fileParts(match));
  }

  /** A thread reads the log once for all who are waiting, and each is charged what it decoded. */
  async highlights(caller: Caller, match: MatchView): Promise<{ clips: Highlight[] }> {
    const budget = budgetOf(caller);
    // A subscription's own signal may never abort, and would hold the work for good.
    const answered = new AbortController();
    const waiting = AbortSignal.any([budget.signal, answered.signal]);
    try {
      const { clips, decodedBytes } = await this.searches.use(match.id, waiting, (signal) =>
        this.inLine(caller, readersLine(caller), match, signal, (stored) =>
          this.threads.run(REPLAY_TASKS, 'highlights', stored, signal),
        ),
      );
      budget.spend('decode', decodedBytes);
      return { clips };
    } finally {
      answered.abort();
    }
  }

  /** A game's transcriber cannot be paused, so a thread packs all of it, once for all its readers. */
  transcript(
    caller: Caller,
    match: MatchView,
    options: TranscriptOptions,
  ): Download | Promise<string> {
    if (options.highlights) return this.shortTranscript(caller, match);
    const packed = this.transcripts.use(match.id, budgetOf(caller).signal, (signal) =>
      this.transcribe(caller, match, Infinity, signal),
    );
    return this.download(caller, `transcript ${match.id}`, () => onceMade(packed));
  }

  wholeFile(caller: Caller, match: MatchView): Promise<string> {
    return gather(this.file(caller, match).pieces, budgetOf(caller));
  }

  wholeTranscript(caller: Caller, match: MatchView, options: TranscriptOptions): Promise<string> {
    if (options.highlights) return this.shortTranscript(caller, match);
    const budget = budgetOf(caller);
    const packed = this.transcribe(caller, match, GRAPHQL_LIMITS.send, budget.signal);
    return gather(unpackEach(onceMade(packed), budget), budget);
  }

  verify(caller: Caller, match: MatchView): Promise<Verification> {
    const { signal } = budgetOf(caller);
    return this.inLine(caller, 'verify', match, signal, (stored) =>
      this.threads.run(REPLAY_TASKS, 'verify', stored, signal),
    );
  }

  inspect(caller: Caller, match: MatchView, side: Side, tick: number): Promise<Decision> {
    const { signal } = budgetOf(caller);
    return this.inLine(caller, 'inspect', match, signal, (stored) =>
      this.threads.run(REPLAY_TASKS, 'inspect', { ...stored, side, tick }, signal),
    );
  }

  private async shortTranscript(caller: Caller, match: MatchView): Promise<string> {
    const { clips } = await this.highlights(caller, match);
    const text = transcribeHighlights(findGame(match.game), match.scene!, clips);
    budgetOf(caller).spend('send', Buffer.byteLength(text));
    return text;
  }

  /** The stored chunks are already the file's JSON, so they are sent without being parsed. */
  private async *fileParts(match: MatchView): Parts {
    const hasOrders = programsIn(match.config).length > 0;
    const [opening, closing] = replayFileEnds(withoutChunks(match), hasOrders);
    yield opening;
    for (let firstTick = 0; firstTick <= match.result!.ticks;) {
      const chunk = await this.logs.chunk({ runId: match.id, firstTick });
      const { lastTick, events, frames, orders } = chunk;
      const comma = firstTick === 0 ? '' : ',';
      yield `${comma}{"firstTick":${firstTick},"lastTick":${lastTick},"events":`;
      yield* [events, ',"frames":', frames, ...(orders ? [',"orders":', orders] : []), '}'];
      firstTick = Math.max(firstTick, lastTick) + 1;
    }
    yield closing;
  }

  private download(caller: Caller, key: string, parts: () => Parts): Download {
    const budget = budgetOf(caller);
    return {
      pieces: unpackEach(parts(), budget),
      measure: () =>
        this.lengths.use(key, budget.signal, (signal) => this.measure(parts(), signal)),
    };
  }

  /** One line for all, so that a crowd makes no turn of the event loop longer. */
  private async measure(parts: Parts, signal: AbortSignal): Promise<number> {
    let bytes = 0;
    for await (const part of parts) {
      signal.throwIfAborted();
      if (typeof part === 'string') bytes += Buffer.byteLength(part);
      else bytes += await this.lines.join('lengths', () => nextTurn(unpackText(part).length));
    }
    return bytes;
  }

  private transcribe(
    caller: Caller,
    match: MatchView,
    maxCharacters: number,
    signal: AbortSignal,
  ): Promise<Uint8Array[]> {
    return this.inLine(caller, readersLine(caller), match, signal, (stored) =>
      this.threads.run(REPLAY_TASKS, 'transcript', { ...stored, maxCharacters }, signal),
    );
  }

  private async inLine<Value>(
    { workspaceId, userId }: Caller,
    line: string,
    match: MatchView,
    signal: AbortSignal,
    reading: (stored: StoredReplay) => Promise<Value>,
  ): Promise<Value> {
    const isShort = match.result!.ticks <= MAX_SHORT_LOG_TICKS;
    const early = isShort ? await this.logs.chunks(match.id) : null;
    try {
      return await this.lines.joinFor(userId, `${line} ${workspaceId}`, async () => {
        signal.throwIfAborted();
        const chunks = early ?? (await this.logs.chunks(match.id));
        return reading({ ...withoutChunks(match), chunks });
      });
    } catch (error) {
      // The pool's own error for an abort would be logged as a fault.
      throw signal.aborted ? signal.reason : error;
    }
  }
}

/** Those who hold links have a line of their own, so that they do not hold up the owner. */
function readersLine({ grants }: Caller): string {
  return grants.includes('LINK') ? 'links' : 'keys';
}

function withoutChunks(match: MatchView): Omit<StoredReplay, 'chunks'> {
  const { game, rulesVersion, seed, config, scene, result } = match;
  return { game, rulesVersion, seed, config, scene: scene!, result: result! };
}

/** A text can take megabytes. Held weakly, it costs nothing while its reader stalls. */
async function* unpack(packed: Uint8Array, budget: RequestBudget): Pieces {
  let unpacked: WeakRef<Buffer> | undefined;
  const sliceFrom = (start: number): Buffer => {
    const text = unpacked?.deref() ?? unpackText(packed);
    unpacked = new WeakRef(text);
    const slice = Buffer.from(text.subarray(start, start + SLICE_BYTES));
    budget.spend('decode', slice.length);
    return slice;
  };
  for (let start = 0; ; start += SLICE_BYTES) {
    const slice = await budget.inTurn(() => sliceFrom(start));
    yield slice;
    if (slice.length < SLICE_BYTES) return;
  }
}

async function* unpackEach(parts: Parts, budget: RequestBudget): Pieces {
  for await (const part of parts) {
    if (typeof part === 'string') yield Buffer.from(part);
    else yield* unpack(part, budget);
  }
}

async function* onceMade(packed: Promise<Uint8Array[]>): Parts {
  yield* await packed;
}

/** All the pieces as one text, for GraphQL. */
async function gather(pieces: Pieces, budget: RequestBudget): Promise<string> {
  const gathered: Uint8Array[] = [];
  for await (const piece of pieces) {
    gathered.push(piece);
    budget.spend('send', piece.length);
  }
  return Buffer.concat(gathered).toString();
}

import { Injectable } from '@nestjs/common';
import { In, type FindOptionsSelect } from 'typeorm';
import type { Side } from '../../engine/side.js';
import { batchReader } from '../../platform/database/batch-reader.js';
import { Database } from '../../platform/database/database.js';
import { insertRows } from '../../platform/database/many-rows.js';
import { notFound } from '../../platform/errors/domain-error.js';
import { LogChunkEntity } from './log-chunk.entity.js';
import { ProgramLogEntity } from './program-log.entity.js';
import type { ChunkSpan, StoredChunk, StoredProgramLog } from './stored-chunk.js';

type Part = 'events' | 'frames' | 'orders';
type ChunkKey = Pick<LogChunkEntity, 'runId' | 'firstTick'>;

interface FinishedLog {
  runId: string;
  chunks: readonly StoredChunk[];
  programLogs?: readonly StoredProgramLog[];
}

const SPAN = { runId: true, firstTick: true, lastTick: true, nextSequence: true };

/** The chunks of every match's log. Whoever calls has already checked whose match it is. */
@Injectable()
export class LogStore {
  /** Where each chunk of a log lies, without its content. */
  readonly spans: (runId: string) => Promise<ChunkSpan[]> = this.wholeLogReader(SPAN);
  readonly chunks: (runId: string) => Promise<StoredChunk[]> = this.wholeLogReader(undefined);
  readonly chunk = this.chunkReader('events', 'frames', 'orders');
  readonly events = this.chunkReader('events');
  readonly frames = this.chunkReader('frames');

  constructor(private readonly database: Database) {}

  save(logs: readonly FinishedLog[]): Promise<void> {
    const rows = logs.flatMap(({ runId, chunks }) =>
      chunks.map((chunk) => ({
        ...chunk,
        runId,
        events: Buffer.from(chunk.events),
        frames: Buffer.from(chunk.frames),
        orders: chunk.orders && Buffer.from(chunk.orders),
      })),
    );
    const programRows = logs.flatMap(({ runId, programLogs = [] }) =>
      programLogs.map(({ side, log }) => ({ runId, side, log: Buffer.from(log) })),
    );
    return this.database.write(async (manager) => {
      await insertRows(manager, LogChunkEntity, rows);
      await insertRows(manager, ProgramLogEntity, programRows);
    });
  }

  async programLog(runId: string, side: Side): Promise<Uint8Array> {
    const row = await this.database.read((manager) =>
      manager.findOneBy(ProgramLogEntity, { runId, side }),
    );
    if (!row) throw notFound('match', runId);
    return row.log;
  }

  private wholeLogReader(
    select: FindOptionsSelect<LogChunkEntity> | undefined,
  ): (runId: string) => Promise<LogChunkEntity[]> {
    const read = batchReader(async (runIds: readonly string[]) => {
      const rows = await this.database.read((manager) =>
        manager.find(LogChunkEntity, {
          select,
          where: { runId: In(runIds) },
          order: { firstTick: 'ASC' },
        }),
      );
      return runIds.map((runId) => rows.filter((row) => row.runId === runId));
    });
    return async (runId) => {
      const chunks = await read(runId);
      if (chunks.length === 0) throw notFound('match', runId);
      return chunks;
    };
  }

  private chunkReader<Wanted extends Part>(
    ...parts: Wanted[]
  ): (key: ChunkKey) => Promise<ChunkSpan & Pick<StoredChunk, Wanted>> {
    const select = { ...SPAN, ...Object.fromEntries(parts.map((part) => [part, true])) };
    const read = batchReader(async (keys: readonly ChunkKey[]) => {
      const rows = await this.database.read((manager) =>
        manager.find(LogChunkEntity, { select, where: [...keys] }),
      );
      return keys.map((key) =>
        rows.find(({ runId, firstTick }) => runId === key.runId && firstTick === key.firstTick),
      );
    });
    return async (key) => {
      // A match can be deleted while someone reads it.
      const chunk = await read(key);
      if (!chunk) throw notFound('match', key.runId);
      return chunk;
    };
  }
}

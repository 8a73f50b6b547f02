import { Injectable } from '@nestjs/common';
import { In, type EntityManager, type FindOptionsSelect } from 'typeorm';
import { batchReader } from '../../platform/database/batch-reader.js';
import { Database } from '../../platform/database/database.js';
import { insertRows } from '../../platform/database/many-rows.js';
import { notFound } from '../../platform/errors/domain-error.js';
import { LogChunkEntity } from './log-chunk.entity.js';
import type { ChunkSpan, StoredChunk } from './stored-chunk.js';

type Part = 'events' | 'frames';
type ChunkKey = Pick<LogChunkEntity, 'runId' | 'firstTick'>;

const SPAN = { runId: true, firstTick: true, lastTick: true, nextSequence: true };

function insertChunks(manager: EntityManager, rows: LogChunkEntity[]): Promise<void> {
  return insertRows(manager, LogChunkEntity, rows);
}

/** The chunks of every match's log. Whoever calls has already checked whose match it is. */
@Injectable()
export class LogStore {
  /** Where each chunk of a log lies, without its content. */
  readonly spans: (runId: string) => Promise<ChunkSpan[]> = this.wholeLogReader(SPAN);
  readonly chunks: (runId: string) => Promise<StoredChunk[]> = this.wholeLogReader(undefined);
  readonly events = this.partReader('events');
  readonly frames = this.partReader('frames');

  constructor(private readonly database: Database) {}

  save(runId: string, chunks: readonly StoredChunk[]): Promise<void> {
    const rows = chunks.map(({ firstTick, lastTick, nextSequence, events, frames }) => ({
      runId,
      firstTick,
      lastTick,
      nextSequence,
      events: Buffer.from(events),
      frames: Buffer.from(frames),
    }));
    return this.database.gather(insertChunks, rows);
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

  private partReader(part: Part): (key: ChunkKey) => Promise<Uint8Array> {
    const read = batchReader(async (keys: readonly ChunkKey[]) => {
      const select = { runId: true, firstTick: true, [part]: true };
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
      return chunk[part];
    };
  }
}

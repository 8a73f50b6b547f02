import { Injectable } from '@nestjs/common';
import { In, type FindOptionsSelect } from 'typeorm';
import { batchReader } from '../../platform/database/batch-reader.js';
import { Database } from '../../platform/database/database.js';
import { insertRows } from '../../platform/database/many-rows.js';
import { notFound } from '../../platform/errors/domain-error.js';
import { LogChunkEntity } from './log-chunk.entity.js';
import type { ChunkSpan, StoredChunk } from './stored-chunk.js';

type Part = 'events' | 'frames';
type ChunkKey = Pick<LogChunkEntity, 'runId' | 'firstTick'>;

const SPAN = { runId: true, firstTick: true, lastTick: true, nextSequence: true };

/** The chunks of every match's log. Whoever calls has already checked whose match it is. */
@Injectable()
export class LogStore {
  /** Where each chunk of a log lies, without its content. */
  readonly spans: (runId: string) => Promise<ChunkSpan[]> = this.wholeLogReader(SPAN);
  readonly chunks: (runId: string) => Promise<StoredChunk[]> = this.wholeLogReader(undefined);
  readonly chunk = this.chunkReader('events', 'frames');
  readonly events = this.chunkReader('events');
  readonly frames = this.chunkReader('frames');

  constructor(private readonly database: Database) {}

  save(logs: readonly { runId: string; chunks: readonly StoredChunk[] }[]): Promise<void> {
    const rows = logs.flatMap(({ runId, chunks }) =>
      chunks.map((chunk) => ({
        ...chunk,
        runId,
        events: Buffer.from(chunk.events),
        frames: Buffer.from(chunk.frames),
      })),
    );
    return this.database.write((manager) => insertRows(manager, LogChunkEntity, rows));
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

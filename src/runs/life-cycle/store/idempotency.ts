import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Entity, Index, LessThan, PrimaryColumn } from 'typeorm';
import { quote } from '../../../engine/input/fault.js';
import { isRecord } from '../../../engine/input/json.js';
import { meets, type Caller } from '../../../platform/caller.js';
import {
  JsonColumn,
  PrimaryIdColumn,
  TextColumn,
  TimeColumn,
} from '../../../platform/database/columns.js';
import { Database } from '../../../platform/database/database.js';
import { DomainError } from '../../../platform/errors/domain-error.js';

const KEY_LIFETIME_MILLISECONDS = 48 * 60 * 60 * 1000;

@Entity('idempotency_keys')
@Index('idempotency_keys_by_age', ['createdAt'])
export class IdempotencyKeyEntity {
  @PrimaryIdColumn() workspaceId!: string;
  @PrimaryColumn({ type: 'text' }) holder!: string;
  @PrimaryColumn({ type: 'text' }) operation!: string;
  @PrimaryColumn({ type: 'text' }) key!: string;
  @TextColumn() inputHash!: string;
  @JsonColumn() runIds!: string[];
  @TimeColumn() createdAt!: number;
}

export type KeyedRequest = Omit<IdempotencyKeyEntity, 'runIds' | 'createdAt'>;

/** Remembers which runs a keyed submission made, so that a repeat makes none. */
@Injectable()
export class Idempotency {
  constructor(private readonly database: Database) {}

  /** The runs of the earlier request with this key, or null if there was none. */
  async recall({ inputHash, ...identity }: KeyedRequest): Promise<string[] | null> {
    const earlier = await this.database.read((manager) =>
      manager.findOneBy(IdempotencyKeyEntity, identity),
    );
    if (earlier && earlier.inputHash !== inputHash) {
      throw new DomainError(
        'IDEMPOTENCY_CONFLICT',
        `The idempotency key ${quote(identity.key)} was already used with another input.`,
      );
    }
    return earlier?.runIds ?? null;
  }

  /** Binds the key to these runs, unless a rival request got there first. Returns the bound ones. */
  bind(request: KeyedRequest, runIds: string[]): Promise<string[]> {
    return this.database.write(async (manager) => {
      await manager
        .createQueryBuilder()
        .insert()
        .into(IdempotencyKeyEntity)
        .values({ ...request, runIds, createdAt: Date.now() })
        .orIgnore()
        .execute();
      return (await this.recall(request)) ?? runIds;
    });
  }

  async forgetExpired(): Promise<void> {
    const createdAt = LessThan(Date.now() - KEY_LIFETIME_MILLISECONDS);
    await this.database.write((manager) => manager.delete(IdempotencyKeyEntity, { createdAt }));
  }
}

/**
 * Callers of equal rights share their idempotency keys, because a backend may change its API key
 * between two tries. One that reads only its own runs shares with nobody.
 */
export function holderFor(caller: Caller): string {
  if (caller.userId !== null) return caller.userId;
  return (['MANAGE', 'READ'] as const).find((scope) => meets(caller, scope)) ?? caller.keyId!;
}

/** The same for the same JSON value, in whatever order its keys were sent. */
export function hashInput(input: unknown): string {
  const canonical = JSON.stringify(input, (_key, value: unknown) =>
    isRecord(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  return createHash('sha256').update(canonical).digest('hex');
}

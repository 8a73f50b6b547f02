import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { joinPath } from '../../../engine/input/fault.js';
import { readEach } from '../../../engine/input/invalid-input.js';
import { meets, type Caller } from '../../../platform/caller.js';
import { Database } from '../../../platform/database/database.js';
import { lookupFor } from '../../../platform/database/saved-lookup.js';
import { lockWorkspace } from '../../../platform/database/workspace.entity.js';
import { DomainError } from '../../../platform/errors/domain-error.js';
import { newSeed } from '../../../platform/seeds.js';
import { RunKinds } from '../model/run-kind.js';
import type { RunEntity } from '../model/run.entity.js';
import type { RunInput } from '../model/run.shapes.js';
import { hashInput, Idempotency, type KeyedRequest } from '../store/idempotency.js';
import { newRun, type NewRun } from '../store/new-run.js';
import { RunChanges } from '../store/run-changes.js';
import { RunStore } from '../store/run-store.js';
import { RunTurns } from '../store/run-turns.js';

/** Planning a long batch must not keep other requests waiting. */
const PLANS_PER_TURN = 25;

export interface Submission {
  kind: string;
  inputs: RunInput[];
  /** For a batch, the field of the request that lists the inputs. */
  listField?: string;
  idempotencyKey?: string;
}

/** Turns inputs into stored runs: all of them or none, and once for an idempotency key. */
@Injectable()
export class RunSubmissions {
  constructor(
    private readonly database: Database,
    private readonly kinds: RunKinds,
    private readonly store: RunStore,
    private readonly changes: RunChanges,
    private readonly turns: RunTurns,
    private readonly idempotency: Idempotency,
  ) {}

  async accept(caller: Caller, submission: Submission): Promise<RunEntity[]> {
    // Before planning: a repeat must succeed even if its teams have since been deleted.
    const keyed = keyedRequest(caller, submission);
    const earlierIds = keyed && (await this.idempotency.recall(keyed));
    if (earlierIds) return this.earlierRuns(caller, earlierIds);

    const { workspaceId } = caller;
    const count = submission.inputs.length;
    // Spares the planning of a batch that is sure to be refused.
    if (count > 1) await this.turns.requireRoom(workspaceId, count);
    const newRuns = await this.plan(caller, submission);
    const runs = newRuns.map(({ run }) => run);
    const ids = runs.map(({ id }) => id);
    return this.database.write(async (manager) => {
      const boundIds = keyed ? await this.idempotency.bind(keyed, ids) : ids;
      if (boundIds[0] !== ids[0]) return this.earlierRuns(caller, boundIds);
      // Batches go one at a time, so that they cannot all take the same room. Single runs need not.
      if (count > 1) await lockWorkspace(manager, workspaceId);
      await this.turns.requireRoom(workspaceId, count);
      const firstTurn = await this.turns.next(workspaceId);
      for (const [place, run] of runs.entries()) run.turn = firstTurn + place;
      await this.store.insert(newRuns);
      this.changes.offer(runs);
      return runs;
    });
  }

  private plan(caller: Caller, { kind, inputs, listField }: Submission): Promise<NewRun[]> {
    const lookup = lookupFor(this.database, caller);
    return readEach(
      inputs,
      (_input, index) => (listField ? joinPath(listField, index) : ''),
      async (input, index) => {
        if ((index + 1) % PLANS_PER_TURN === 0) await nextTurn();
        const seed = input.seed ?? newSeed();
        const plan = await this.kinds.named(kind).plan(input, seed, lookup);
        const { workspaceId, keyId } = caller;
        return newRun({ workspaceId, keyId, kind, seed, metadata: input.metadata ?? null }, plan);
      },
    );
  }

  private async earlierRuns(caller: Caller, ids: string[]): Promise<RunEntity[]> {
    const runs = await this.store.findAll({ ...caller, grants: ['READ'] }, ids);
    if (!meets(caller, 'READ') && runs.some(({ keyId }) => keyId !== caller.keyId)) {
      throw new DomainError(
        'IDEMPOTENCY_CONFLICT',
        'Another API key has used this idempotency key.',
      );
    }
    if (runs.length === ids.length) return runs;
    throw new DomainError(
      'RUN_DELETED',
      'A run that this idempotency key made has been deleted. Use a new key to submit it again.',
    );
  }
}

function keyedRequest({ workspaceId }: Caller, submission: Submission): KeyedRequest | null {
  const { kind, listField, inputs, idempotencyKey: key } = submission;
  if (key === undefined) return null;
  return { workspaceId, operation: listField ?? kind, key, inputHash: hashInput(inputs) };
}

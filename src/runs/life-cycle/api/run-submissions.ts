import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { lockUser } from '../../../access/users/user.entity.js';
import { joinPath } from '../../../engine/input/fault.js';
import { readEach } from '../../../engine/input/invalid-input.js';
import type { Caller } from '../../../platform/caller.js';
import { Database } from '../../../platform/database/database.js';
import { grouped } from '../../../platform/database/grouped.js';
import { lookupFor, type WorkspaceLookup } from '../../../platform/database/saved-lookup.js';
import { lockWorkspace } from '../../../platform/database/workspace.entity.js';
import { DomainError } from '../../../platform/errors/domain-error.js';
import { Lines } from '../../../platform/lines.js';
import { newSeed } from '../../../platform/seeds.js';
import { SourceChecks } from '../../../platform/source-checks.js';
import { RunKinds, type RunPlan } from '../model/run-kind.js';
import type { RunEntity } from '../model/run.entity.js';
import type { RunInput } from '../model/run.shapes.js';
import { hashInput, holderFor, Idempotency, type KeyedRequest } from '../store/idempotency.js';
import { newRun, type NewRun } from '../store/new-run.js';
import { RunChanges } from '../store/run-changes.js';
import { RunPrograms } from '../store/run-programs.js';
import { RunQuotas } from '../store/run-quotas.js';
import { RunStore } from '../store/run-store.js';
import { RunTurns } from '../store/run-turns.js';

/** Planning a long batch must not keep other requests waiting. */
const PLANS_PER_TURN = 25;
/** Of one workspace. A planned batch can take megabytes while it waits to be stored. */
const BATCHES_AT_ONCE = 2;

export interface Submission {
  kind: string;
  inputs: RunInput[];
  /** For a batch, the field of the request that lists the inputs. */
  listField?: string;
  idempotencyKey?: string;
  /** Takes the place of the kind's own planning, for a run whose sides the caller does not give. */
  prepared?: () => Promise<Prepared>;
}

export interface Prepared extends Partial<
  Pick<RunEntity, 'seed' | 'metadata' | 'leagueId' | 'opponentId'>
> {
  plan: RunPlan;
}

/** The checked runs of one request. */
interface Planned {
  workspaceId: string;
  keyed: KeyedRequest | null;
  newRuns: NewRun[];
}

/** Turns inputs into stored runs: all of them or none, and once for an idempotency key. */
@Injectable()
export class RunSubmissions {
  /** Single runs that arrive together share a transaction. */
  private readonly storeSingle = grouped((requests: Planned[]) => this.storeAll(requests));
  private readonly lines = new Lines();

  constructor(
    private readonly database: Database,
    private readonly kinds: RunKinds,
    private readonly store: RunStore,
    private readonly changes: RunChanges,
    private readonly turns: RunTurns,
    private readonly quotas: RunQuotas,
    private readonly idempotency: Idempotency,
    private readonly checks: SourceChecks,
    private readonly programs: RunPrograms,
  ) {}

  async accept(caller: Caller, submission: Submission): Promise<RunEntity[]> {
    // Before planning: a repeat must succeed even if its teams have since been deleted.
    const keyed = keyedRequest(caller, submission);
    const earlierIds = keyed && (await this.idempotency.recall(keyed));
    if (earlierIds) return this.earlierRuns(caller, submission, earlierIds);

    const { workspaceId, userId } = caller;
    const count = submission.inputs.length;
    const planAndStore = async (): Promise<RunEntity[]> => {
      // Spares the planning of a batch that is sure to be refused.
      if (count > 1) await this.quotas.requireRoom({ workspaceId, ownerId: userId }, count);
      const lookup = lookupFor(this.database, caller, this.checks);
      const newRuns = await this.plan(caller, submission, lookup);
      const planned = { workspaceId, keyed, newRuns };
      const isPlain = count === 1 && !newRuns[0]!.run.hasPrograms;
      const rivalIds = await (isPlain
        ? this.storeSingle(planned)
        : this.storeAlone(planned, lookup));
      return rivalIds
        ? this.earlierRuns(caller, submission, rivalIds)
        : newRuns.map(({ run }) => run);
    };
    return count > 1
      ? this.lines.joinFor(userId, workspaceId, planAndStore, BATCHES_AT_ONCE)
      : planAndStore();
  }

  /** Under the workspace's lock: batches must not all take the same room, nor a run's source go. */
  private storeAlone(request: Planned, lookup: WorkspaceLookup): Promise<string[] | null> {
    return this.database.write(async (manager) => {
      await lockWorkspace(manager, request.workspaceId);
      const [rivalIds = null] = await this.storeAll([request]);
      if (!rivalIds) await this.programs.hold(request.newRuns, lookup.programs.given);
      return rivalIds;
    });
  }

  /** Gives null for each request that it stored, or the runs of a rival that had the same key. */
  private storeAll(requests: readonly Planned[]): Promise<(string[] | null)[]> {
    return this.database.write(async (manager) => {
      const owners = requests.flatMap(({ newRuns }) => newRuns[0]!.run.ownerId ?? []);
      for (const ownerId of new Set(owners.sort())) await lockUser(manager, ownerId);
      const rivals: (string[] | null)[] = [];
      for (const { keyed, newRuns } of requests) {
        const ids = newRuns.map(({ run }) => run.id);
        const boundIds = keyed ? await this.idempotency.bind(keyed, ids) : ids;
        rivals.push(boundIds[0] === ids[0] ? null : boundIds);
      }
      const newRuns = requests.flatMap((request, place) => (rivals[place] ? [] : request.newRuns));
      await this.takeTurns(newRuns.map(({ run }) => run));
      await this.store.insert(newRuns);
      this.changes.wakeWorkers();
      return rivals;
    });
  }

  private async takeTurns(runs: readonly RunEntity[]): Promise<void> {
    const submitterOf = (run: RunEntity): string => run.ownerId ?? run.workspaceId;
    for (const submitter of new Set(runs.map(submitterOf))) {
      const own = runs.filter((run) => submitterOf(run) === submitter);
      const first = own[0]!;
      await this.quotas.requireRoom(first, own.length);
      // The store places the runs of a user.
      if (first.ownerId !== null) continue;
      const firstTurn = await this.turns.next(first.workspaceId);
      for (const [place, run] of own.entries()) run.turn = firstTurn + place;
    }
  }

  private plan(
    caller: Caller,
    { kind, inputs, listField, prepared }: Submission,
    lookup: WorkspaceLookup,
  ): Promise<NewRun[]> {
    return readEach(
      inputs,
      (_input, index) => (listField ? joinPath(listField, index) : ''),
      async (input, index) => {
        if ((index + 1) % PLANS_PER_TURN === 0) await nextTurn();
        const seed = input.seed ?? newSeed();
        const { plan, ...more }: Prepared = prepared
          ? await prepared()
          : { plan: await this.kinds.named(kind).plan(input, seed, lookup) };
        const { workspaceId, keyId, userId: ownerId } = caller;
        const metadata = input.metadata ?? null;
        return newRun({ workspaceId, keyId, ownerId, kind, seed, metadata, ...more }, plan);
      },
    );
  }

  private async earlierRuns(
    caller: Caller,
    { kind }: Submission,
    ids: string[],
  ): Promise<RunEntity[]> {
    const runs = await this.store.findAll(caller, kind, ids);
    if (runs.length === ids.length) return runs;
    throw new DomainError(
      'RUN_DELETED',
      'A run that this idempotency key made has been deleted. Use a new key to submit it again.',
    );
  }
}

function keyedRequest(caller: Caller, submission: Submission): KeyedRequest | null {
  const { kind, listField, inputs, idempotencyKey: key } = submission;
  if (key === undefined) return null;
  return {
    workspaceId: caller.workspaceId,
    holder: holderFor(caller),
    operation: listField ?? kind,
    key,
    inputHash: hashInput(inputs),
  };
}

import { Injectable } from '@nestjs/common';
import type { Caller } from '../../../platform/caller.js';
import type { Page } from '../../../platform/paging.js';
import { budgetOf } from '../../../platform/request-budget.js';
import { RunKinds } from '../model/run-kind.js';
import { hasEnded } from '../model/run-status.js';
import type { RunEntity } from '../model/run.entity.js';
import type { RunFilter, RunInput, RunView, SubmitOptions } from '../model/run.shapes.js';
import { RunLists } from '../store/run-lists.js';
import { RunStore, type RunReference } from '../store/run-store.js';
import { RunWatcher } from '../store/run-watcher.js';
import { RunSubmissions, type Submission } from './run-submissions.js';

/** Submits and reads runs of any kind. */
@Injectable()
export class RunsService {
  constructor(
    private readonly kinds: RunKinds,
    private readonly lists: RunLists,
    private readonly store: RunStore,
    private readonly submissions: RunSubmissions,
    private readonly watcher: RunWatcher,
  ) {}

  async submit(
    caller: Caller,
    kind: string,
    input: RunInput,
    options: SubmitOptions,
  ): Promise<RunView> {
    return (await this.submitAll(caller, { kind, inputs: [input] }, options))[0]!;
  }

  async submitAll(
    caller: Caller,
    submission: Submission,
    { idempotencyKey, waitSeconds }: SubmitOptions,
  ): Promise<RunView[]> {
    const accepted = await this.submissions.accept(caller, { ...submission, idempotencyKey });
    // They are stored, so whatever goes wrong while waiting, the caller must learn their ids.
    const runs = await this.afterWaiting(caller, accepted, waitSeconds).catch(() => accepted);
    return runs.map((run) => this.kinds.present(run));
  }

  async get(caller: Caller, reference: RunReference, waitSeconds = 0): Promise<RunView> {
    const run = await this.store.require(caller, reference);
    if (waitSeconds === 0 || hasEnded(run)) return this.kinds.present(run);
    await this.watcher.untilEnded([run.id], waitSeconds);
    return this.get(caller, reference);
  }

  async list(caller: Caller, kind: string, filter: RunFilter): Promise<Page<RunView>> {
    return (await this.pages(caller, kind, [filter]))[0]!;
  }

  async pages(
    caller: Caller,
    kind: string,
    filters: readonly RunFilter[],
  ): Promise<Page<RunView>[]> {
    const pages = await this.lists.pages(caller, kind, filters);
    return pages.map(({ items, nextCursor }) => ({
      items: items.map((run) => this.kinds.present(run)),
      nextCursor,
    }));
  }

  /** Those that the caller may see, by id. */
  async many(caller: Caller, kind: string, ids: readonly string[]): Promise<Map<string, RunView>> {
    const runs = await this.lists.many(caller, kind, ids);
    return new Map([...runs].map(([id, run]) => [id, this.kinds.present(run)]));
  }

  private async afterWaiting(caller: Caller, runs: RunEntity[], seconds = 0): Promise<RunEntity[]> {
    const ids = runs.filter((run) => !hasEnded(run)).map(({ id }) => id);
    const whole =
      seconds > 0 && ids.length > 0 ? await this.watcher.untilEnded(ids, seconds) : null;
    // Even with nothing to load, a large answer waits for room, or it could crowd out another's.
    const bytes = runs.reduce((sum, { spec }) => sum + JSON.stringify(spec).length, 0);
    const latest = await budgetOf(caller).borrow(bytes, async () =>
      whole && whole.length < ids.length ? this.store.findAll(caller, runs[0]!.kind, ids) : whole,
    );
    const fresh = new Map(latest?.map((run) => [run.id, run]));
    return runs.map((run) => fresh.get(run.id) ?? run);
  }
}

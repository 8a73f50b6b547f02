import { Injectable, type Type } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import type { PublicUserView } from '../../access/users/user.shapes.js';
import { UsersService } from '../../access/users/users.service.js';
import { LeaguesService } from '../../competition/leagues/leagues.service.js';
import type { LeagueView } from '../../competition/leagues/model/league.shapes.js';
import { ratingView, type RatingView } from '../../competition/ratings/leaderboard.shapes.js';
import { Ratings } from '../../competition/ratings/ratings.js';
import type { SavedService } from '../../entrants/saved/saved.service.js';
import type { SavedFilter, SavedView } from '../../entrants/saved/saved.shapes.js';
import type { Caller } from '../../platform/caller.js';
import { batchReader } from '../../platform/database/batch-reader.js';
import type { Page } from '../../platform/paging.js';
import { RunsService } from '../../runs/life-cycle/api/runs.service.js';
import type { RunFilter, RunView } from '../../runs/life-cycle/model/run.shapes.js';

export type SavedKind = Type<Pick<SavedService, 'many' | 'pages'>>;

type Reader = (key: never) => Promise<unknown>;

/**
 * Reads one object or one page for a nested field. The like reads of one request are joined, and
 * go to the service that decides what their caller may see.
 */
@Injectable()
export class GraphService {
  /** Each request has a caller of its own, so no two share a query or a budget. */
  private readonly readers = new WeakMap<Caller, Map<string, Reader>>();

  constructor(
    private readonly modules: ModuleRef,
    private readonly leagues: LeaguesService,
    private readonly ratings: Ratings,
    private readonly runs: RunsService,
    private readonly users: UsersService,
  ) {}

  /** A link to a run reads that run, and nothing about the people behind it. */
  user(caller: Caller, id: string | null): Promise<PublicUserView | null> {
    const wanted = caller.sharedRunId === null ? id : null;
    return this.byId(caller, 'users', wanted, (ids) => this.users.publicViews(caller, ids));
  }

  league(caller: Caller, id: string | null): Promise<LeagueView | null> {
    return this.byId(caller, 'leagues', id, (ids) => this.leagues.many(caller, ids));
  }

  saved(caller: Caller, kind: SavedKind, id: string | null): Promise<SavedView | null> {
    return this.byId(caller, kind.name, id, (ids) => this.serviceOf(kind).many(caller, ids));
  }

  savedPage(caller: Caller, kind: SavedKind, filter: SavedFilter): Promise<Page<SavedView>> {
    return this.joined(caller, `pages of ${kind.name}`, filter, (filters) =>
      this.serviceOf(kind).pages(caller, filters),
    );
  }

  run(caller: Caller, kind: string, id: string | null): Promise<RunView | null> {
    return this.byId(caller, kind, id, (ids) => this.runs.many(caller, kind, ids));
  }

  runPage(caller: Caller, kind: string, filter: RunFilter): Promise<Page<RunView>> {
    return this.joined(caller, `pages of ${kind}`, filter, (filters) =>
      this.runs.pages(caller, kind, filters),
    );
  }

  rating(caller: Caller, game: string, id: string): Promise<RatingView | null> {
    return this.byId(caller, `ratings in ${game}`, id, async (ids) => {
      const wanted = new Set(ids);
      const rated = await this.ratings.of({ workspaceId: caller.workspaceId, game });
      return new Map(
        rated.filter((one) => wanted.has(one.id)).map((one) => [one.id, ratingView(one)]),
      );
    });
  }

  private serviceOf(kind: SavedKind): InstanceType<SavedKind> {
    return this.modules.get(kind, { strict: false });
  }

  private async byId<Value>(
    caller: Caller,
    what: string,
    id: string | null,
    readMany: (ids: string[]) => Promise<ReadonlyMap<string, Value>>,
  ): Promise<Value | null> {
    if (id === null) return null;
    return this.joined(caller, what, id, async (ids) => {
      const found = await readMany([...new Set(ids)]);
      return ids.map((one) => found.get(one) ?? null);
    });
  }

  /** Of the `readMany` that come with one caller and one `what`, the first serves them all. */
  private joined<Key, Value>(
    caller: Caller,
    what: string,
    key: Key,
    readMany: (keys: readonly Key[]) => Promise<Value[]>,
  ): Promise<Value> {
    const readers = this.readers.get(caller) ?? new Map<string, Reader>();
    this.readers.set(caller, readers);
    if (!readers.has(what)) readers.set(what, batchReader(readMany));
    return readers.get(what)!(key as never) as Promise<Value>;
  }
}

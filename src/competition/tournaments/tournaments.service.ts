import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { MATCH, type MatchView } from '../../matches/playing/match.shapes.js';
import type { Caller } from '../../platform/caller.js';
import { allPages, pageInMemory, type Page } from '../../platform/paging.js';
import { RunsService } from '../../runs/life-cycle/api/runs.service.js';
import { RunStore } from '../../runs/life-cycle/store/run-store.js';
import type { PairingView } from './pairing.shapes.js';
import type { TournamentRun } from './plan-tournament.js';
import { pairingViews, standingViews } from './present-tournament.js';
import { resultRow, resultsSheet, standingsSheet } from './tournament-sheets.js';
import { TOURNAMENT_NAMES, type PairingFilter } from './tournament.shapes.js';

/** Whole matches are large, and a long export must not keep other requests waiting. */
const MATCHES_PER_READ = 200;

export interface NamedSheet {
  name: string;
  text: string;
}

/** What can be read of a tournament besides the run itself. */
@Injectable()
export class TournamentsService {
  constructor(
    private readonly store: RunStore,
    private readonly runs: RunsService,
  ) {}

  async pairings(caller: Caller, id: string, filter: PairingFilter): Promise<Page<PairingView>> {
    const all = pairingViews(await this.require(caller, id));
    const wanted = all.filter(({ round }) => round === (filter.round ?? round));
    return pageInMemory(wanted, filter);
  }

  async standingsFile(caller: Caller, id: string): Promise<NamedSheet> {
    const run = await this.require(caller, id);
    return { name: fileName(run, 'standings'), text: standingsSheet(standingViews(run)) };
  }

  async resultsFile(caller: Caller, id: string): Promise<NamedSheet> {
    const run = await this.require(caller, id);
    const newestFirst = await allPages(async ({ after }) => {
      await nextTurn();
      const filter = { parentId: id, status: 'COMPLETED', first: MATCHES_PER_READ, after } as const;
      const { items, nextCursor } = await this.runs.list(caller, MATCH, filter);
      return { items: (items as MatchView[]).map(resultRow), nextCursor };
    });
    return { name: fileName(run, 'results'), text: resultsSheet(newestFirst.reverse()) };
  }

  private async require(caller: Caller, id: string): Promise<TournamentRun> {
    return (await this.store.require(caller, { id, kind: TOURNAMENT_NAMES.noun })) as TournamentRun;
  }
}

function fileName({ spec }: TournamentRun, content: string): string {
  return `${spec.name ?? TOURNAMENT_NAMES.noun} ${content}`;
}

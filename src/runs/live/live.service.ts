import { Injectable } from '@nestjs/common';
import { Authenticator } from '../../access/authenticator.js';
import { Config } from '../../platform/config/config.js';
import type { Identified } from '../../platform/http/caller.decorator.js';
import { Lines } from '../../platform/lines.js';
import { RunsService } from '../life-cycle/api/runs.service.js';
import type { RunView } from '../life-cycle/model/run.shapes.js';
import type { RunReference } from '../life-cycle/store/run-store.js';
import { RunWatcher } from '../life-cycle/store/run-watcher.js';
import { Places } from './places.js';
import { RunFeed } from './run-feed.js';

const MAX_FEEDS = 1000;
/** Of one workspace. A long wait for one of PostgreSQL's connections is taken for an outage. */
const OPENINGS_AT_ONCE = 32;

export const UPDATES_SUMMARY =
  'The run as it stands, then again at each change of status or progress, until it has ended.';

@Injectable()
export class LiveService {
  private readonly places: Places;
  private readonly openings = new Lines();

  constructor(
    private readonly runs: RunsService,
    private readonly watcher: RunWatcher,
    private readonly authenticator: Authenticator,
    config: Config,
  ) {
    this.places = new Places(MAX_FEEDS, config.users.maxFeeds, 'open feeds of updates');
  }

  async follow({ caller, credential }: Identified, reference: RunReference): Promise<RunFeed> {
    const read = (): Promise<RunView> => this.runs.get(caller!, reference);
    const first = await this.openings.join(caller!.workspaceId, read, OPENINGS_AT_ONCE);
    const reread = async (): Promise<RunView> =>
      this.runs.get((await this.authenticator.identify(credential))!, reference);
    return new RunFeed(first, reread, this.watcher, this.places.take(caller!));
  }
}

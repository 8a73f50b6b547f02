import { Resolver, Subscription } from '@nestjs/graphql';
import { IdArgument } from '../../platform/graphql/arguments.js';
import { CurrentIdentity, Needs, type Identified } from '../../platform/http/caller.decorator.js';
import { RunView } from '../life-cycle/model/run.shapes.js';
import { LiveService, UPDATES_SUMMARY } from './live.service.js';
import type { RunFeed } from './run-feed.js';

@Needs('READ_RUNS')
@Resolver()
export class UpdatesResolver {
  constructor(private readonly live: LiveService) {}

  @Subscription(() => RunView, { description: UPDATES_SUMMARY, resolve: (run: RunView) => run })
  runUpdated(
    @CurrentIdentity() identity: Identified,
    @IdArgument('run') id: string,
  ): Promise<RunFeed> {
    return this.live.follow(identity, { id });
  }
}

import { ID, Mutation, Query, Resolver } from '@nestjs/graphql';
import type { Caller } from '../../platform/caller.js';
import { IdArgument } from '../../platform/graphql/arguments.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import { SHARE_SUMMARIES, ShareView, SharingView } from './share.shapes.js';
import { SharesService } from './shares.service.js';

@Needs('SUBMIT')
@Resolver()
export class SharesResolver {
  constructor(private readonly shares: SharesService) {}

  @Mutation(() => ShareView, { description: SHARE_SUMMARIES.share })
  shareRun(@CurrentCaller() caller: Caller, @IdArgument('run') id: string): Promise<ShareView> {
    return this.shares.share(caller, { id });
  }

  @Needs('ANY_KEY')
  @Query(() => SharingView, { description: SHARE_SUMMARIES.sharing })
  runSharing(@CurrentCaller() caller: Caller, @IdArgument('run') id: string): Promise<SharingView> {
    return this.shares.sharing(caller, { id });
  }

  @Mutation(() => ID, { description: SHARE_SUMMARIES.unshare })
  unshareRun(@CurrentCaller() caller: Caller, @IdArgument('run') id: string): Promise<string> {
    return this.shares.unshare(caller, { id });
  }
}

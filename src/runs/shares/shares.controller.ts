import { Delete, Get, Param, Post, type Type } from '@nestjs/common';
import type { Caller } from '../../platform/caller.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import { Answers, Resource } from '../../platform/http/routes.js';
import { named, type ResourceNames } from '../../platform/resource-names.js';
import { SHARE_SUMMARIES, ShareView, SharingView } from './share.shapes.js';
import { SharesService } from './shares.service.js';

/** The route `/:id/share` of one kind of run. */
export function sharesController(names: ResourceNames): Type {
  @Needs('SUBMIT')
  @Resource(`${names.path}/:id/share`, names.heading)
  class SharesController {
    constructor(private readonly shares: SharesService) {}

    @Post()
    @Answers(`share${names.type}`, SHARE_SUMMARIES.share, ShareView, 201)
    share(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<ShareView> {
      return this.shares.share(caller, { id, kind: names.noun });
    }

    @Needs('ANY_KEY')
    @Get()
    @Answers(`get${names.type}Sharing`, SHARE_SUMMARIES.sharing, SharingView)
    sharing(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<SharingView> {
      return this.shares.sharing(caller, { id, kind: names.noun });
    }

    @Delete()
    @Answers(`unshare${names.type}`, SHARE_SUMMARIES.unshare, null)
    async unshare(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<void> {
      await this.shares.unshare(caller, { id, kind: names.noun });
    }
  }
  return named(`${names.type}SharesController`, SharesController);
}

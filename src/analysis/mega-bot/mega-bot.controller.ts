import { Body, Param, Post } from '@nestjs/common';
import { ApiBody } from '@nestjs/swagger';
import { readShape } from '../../engine/input/read-shape.js';
import { BotView } from '../../entrants/bots/bot.shapes.js';
import type { Caller } from '../../platform/caller.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import { Answers, Resource } from '../../platform/http/routes.js';
import { SEARCH_NAMES } from '../searches/search-result.shapes.js';
import { MegaBotService } from './mega-bot.service.js';
import { SAVE_SUMMARY, SaveMegaBotInput } from './mega-bot.shapes.js';

@Needs('SAVE')
@Resource(SEARCH_NAMES.path, SEARCH_NAMES.heading)
export class MegaBotController {
  constructor(private readonly megaBots: MegaBotService) {}

  @Post(':id/mega-bot')
  @ApiBody({ type: SaveMegaBotInput, required: false })
  @Answers('saveMegaBot', SAVE_SUMMARY, BotView, 201)
  save(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Body() sent: unknown,
  ): Promise<BotView> {
    return this.megaBots.save(caller, id, readShape(SaveMegaBotInput, sent ?? {}));
  }
}

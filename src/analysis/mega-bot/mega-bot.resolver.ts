import { Mutation, Resolver } from '@nestjs/graphql';
import { BotView } from '../../entrants/bots/bot.shapes.js';
import type { Caller } from '../../platform/caller.js';
import { IdArgument, InputArgument } from '../../platform/graphql/arguments.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import { MegaBotService } from './mega-bot.service.js';
import { SAVE_SUMMARY, SaveMegaBotInput } from './mega-bot.shapes.js';

@Needs('SAVE')
@Resolver()
export class MegaBotResolver {
  constructor(private readonly megaBots: MegaBotService) {}

  @Mutation(() => BotView, { description: SAVE_SUMMARY })
  saveMegaBot(
    @CurrentCaller() caller: Caller,
    @IdArgument('search') id: string,
    @InputArgument(SaveMegaBotInput) input: SaveMegaBotInput,
  ): Promise<BotView> {
    return this.megaBots.save(caller, id, input);
  }
}

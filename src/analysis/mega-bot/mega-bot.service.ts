import { Injectable } from '@nestjs/common';
import type { BotView } from '../../entrants/bots/bot.shapes.js';
import { BotsService } from '../../entrants/bots/bots.service.js';
import type { Caller } from '../../platform/caller.js';
import { DomainError } from '../../platform/errors/domain-error.js';
import { RunsService } from '../../runs/life-cycle/api/runs.service.js';
import { SEARCH_NAMES, type SearchView } from '../searches/search-result.shapes.js';
import type { SaveMegaBotInput } from './mega-bot.shapes.js';

@Injectable()
export class MegaBotService {
  constructor(
    private readonly runs: RunsService,
    private readonly bots: BotsService,
  ) {}

  async save(caller: Caller, id: string, { name, ...labels }: SaveMegaBotInput): Promise<BotView> {
    const { status, result } = (await this.runs.get(caller, {
      kind: SEARCH_NAMES.noun,
      id,
    })) as SearchView;
    if (!result) {
      throw new DomainError(
        'WRONG_STATUS',
        `The search is ${status}. It has a MegaBot only once it has completed.`,
      );
    }
    const { megaBot } = result;
    if (!megaBot)
      throw new DomainError('NOT_FOUND', 'The search has no MegaBot, since it had no arena.');
    return this.bots.create(caller, { ...megaBot.entrant, ...labels, name: name ?? megaBot.name });
  }
}

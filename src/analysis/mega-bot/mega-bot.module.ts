import { Module } from '@nestjs/common';
import { BotsModule } from '../../entrants/bots/bots.module.js';
import { RunsModule } from '../../runs/life-cycle/runs.module.js';
import { MegaBotController } from './mega-bot.controller.js';
import { MegaBotResolver } from './mega-bot.resolver.js';
import { MegaBotService } from './mega-bot.service.js';

@Module({
  imports: [BotsModule, RunsModule],
  controllers: [MegaBotController],
  providers: [MegaBotService, MegaBotResolver],
})
export class MegaBotModule {}

import { Module } from '@nestjs/common';
import { battleBots } from '../../games/battle-bots/game.js';
import { resourceNames } from '../../platform/resource-names.js';
import { savedApi } from '../saved/saved-api.js';
import { savedController } from '../saved/saved.controller.js';
import { savedResolver } from '../saved/saved.resolver.js';
import { entrantFileController } from '../sheets/entrant-file.controller.js';
import { entrantFileResolver } from '../sheets/entrant-file.resolver.js';
import { SheetsModule } from '../sheets/sheets.module.js';
import { BotSheet } from './bot-sheet.js';
import { BotFilter, BotView, CreateBotInput, UpdateBotInput } from './bot.shapes.js';
import { BotsService } from './bots.service.js';
import {
  ChassisInput,
  ChassisView,
  CreateChassisInput,
  CreateWeaponInput,
  WeaponInput,
  WeaponView,
} from './part.shapes.js';
import { ChassisService, WeaponsService } from './parts.service.js';

const bots = savedApi({
  names: resourceNames('bot'),
  service: BotsService,
  view: BotView,
  createInput: CreateBotInput,
  updateInput: UpdateBotInput,
  filter: BotFilter,
});

const APIS = [
  bots,
  savedApi({
    names: resourceNames('weapon'),
    service: WeaponsService,
    view: WeaponView,
    createInput: CreateWeaponInput,
    updateInput: WeaponInput,
  }),
  savedApi({
    names: resourceNames('chassis', 'chassis'),
    service: ChassisService,
    view: ChassisView,
    createInput: CreateChassisInput,
    updateInput: ChassisInput,
  }),
];
const gameOf = (): string => battleBots.id;

@Module({
  imports: [SheetsModule],
  controllers: [...APIS.map(savedController), entrantFileController(bots, gameOf)],
  providers: [
    ...APIS.map(({ service }) => service),
    ...APIS.map(savedResolver),
    BotSheet,
    entrantFileResolver(bots, gameOf),
  ],
  exports: [BotsService, ChassisService, WeaponsService],
})
export class BotsModule {}

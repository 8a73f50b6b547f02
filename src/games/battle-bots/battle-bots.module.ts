import { Module } from '@nestjs/common';
import { resourceNames } from '../../platform/resource-names.js';
import { savedApi } from '../../saved/saved-api.js';
import { savedController } from '../../saved/saved.controller.js';
import { savedResolver } from '../../saved/saved.resolver.js';
import { BotFilter, BotView, CreateBotInput, UpdateBotInput } from './bots/bot.shapes.js';
import { BotsService } from './bots/bots.service.js';
import {
  ChassisInput,
  ChassisView,
  CreateChassisInput,
  CreateWeaponInput,
  WeaponInput,
  WeaponView,
} from './parts/part.shapes.js';
import { ChassisService, WeaponsService } from './parts/parts.service.js';

const APIS = [
  savedApi({
    names: resourceNames('bot'),
    service: BotsService,
    view: BotView,
    createInput: CreateBotInput,
    updateInput: UpdateBotInput,
    filter: BotFilter,
  }),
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
const SERVICES = APIS.map(({ service }) => service);

@Module({
  controllers: APIS.map(savedController),
  providers: [...SERVICES, ...APIS.map(savedResolver)],
  exports: SERVICES,
})
export class BattleBotsModule {}

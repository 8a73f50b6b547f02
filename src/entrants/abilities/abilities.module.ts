import { Module } from '@nestjs/common';
import { resourceNames } from '../../platform/resource-names.js';
import { savedApi } from '../saved/saved-api.js';
import { savedController } from '../saved/saved.controller.js';
import { savedResolver } from '../saved/saved.resolver.js';
import { AbilitiesService } from './abilities.service.js';
import { AbilityView, CreateAbilityInput, UpdateAbilityInput } from './ability.shapes.js';

const abilities = savedApi({
  names: resourceNames('ability', 'abilities'),
  service: AbilitiesService,
  view: AbilityView,
  createInput: CreateAbilityInput,
  updateInput: UpdateAbilityInput,
});

@Module({
  controllers: [savedController(abilities)],
  providers: [AbilitiesService, savedResolver(abilities)],
  exports: [AbilitiesService],
})
export class AbilitiesModule {}

import { Module } from '@nestjs/common';
import { EntrantsController } from './entrants.controller.js';
import { EntrantsResolver } from './entrants.resolver.js';
import { EntrantsService } from './entrants.service.js';

@Module({ controllers: [EntrantsController], providers: [EntrantsService, EntrantsResolver] })
export class EntrantsModule {}

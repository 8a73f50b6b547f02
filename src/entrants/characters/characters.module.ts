import { Module } from '@nestjs/common';
import { resourceNames } from '../../platform/resource-names.js';
import { savedApi } from '../saved/saved-api.js';
import { savedController } from '../saved/saved.controller.js';
import { savedResolver } from '../saved/saved.resolver.js';
import { CharacterClassesService } from './character-classes.service.js';
import {
  CharacterClassView,
  CharacterView,
  CreateCharacterClassInput,
  CreateCharacterInput,
  UpdateCharacterClassInput,
  UpdateCharacterInput,
} from './character.shapes.js';
import { CharactersService } from './characters.service.js';

const characters = savedApi({
  names: resourceNames('character'),
  service: CharactersService,
  view: CharacterView,
  createInput: CreateCharacterInput,
  updateInput: UpdateCharacterInput,
});

const classes = savedApi({
  names: resourceNames('character class', 'character classes'),
  service: CharacterClassesService,
  view: CharacterClassView,
  createInput: CreateCharacterClassInput,
  updateInput: UpdateCharacterClassInput,
});

@Module({
  controllers: [savedController(characters), savedController(classes)],
  providers: [
    CharactersService,
    CharacterClassesService,
    savedResolver(characters),
    savedResolver(classes),
  ],
  exports: [CharactersService, CharacterClassesService],
})
export class CharactersModule {}

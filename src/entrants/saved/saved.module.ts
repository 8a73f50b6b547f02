import { Global, Module } from '@nestjs/common';
import { AccessModule } from '../../access/access.module.js';
import { Records } from '../records/records.js';
import { OwnedThings } from './owned-things.js';
import { SavedUses } from './saved-uses.js';

@Global()
@Module({
  imports: [AccessModule],
  providers: [OwnedThings, Records, SavedUses],
  exports: [OwnedThings, Records, SavedUses],
})
export class SavedModule {}

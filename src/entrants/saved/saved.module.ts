import { Global, Module } from '@nestjs/common';
import { Records } from '../records/records.js';
import { SavedUses } from './saved-uses.js';

@Global()
@Module({ providers: [Records, SavedUses], exports: [Records, SavedUses] })
export class SavedModule {}

import { Module } from '@nestjs/common';
import { ProgramRevisions } from './program-revisions.js';
import { ProgramsController } from './programs.controller.js';
import { ProgramsResolver } from './programs.resolver.js';
import { ProgramsService } from './programs.service.js';

@Module({
  controllers: [ProgramsController],
  providers: [ProgramRevisions, ProgramsService, ProgramsResolver],
  exports: [ProgramsService],
})
export class ProgramsModule {}

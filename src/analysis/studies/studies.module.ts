import { Module } from '@nestjs/common';
import { RunsModule } from '../../runs/life-cycle/runs.module.js';
import { Studies } from './studies.js';
import { WorkLimit } from './work-limit.js';

@Module({ imports: [RunsModule], providers: [Studies, WorkLimit], exports: [Studies, WorkLimit] })
export class StudiesModule {}

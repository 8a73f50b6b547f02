import { Module } from '@nestjs/common';
import { runApi } from '../../runs/life-cycle/api/run-api.js';
import { runKindModule } from '../../runs/run-kind.module.js';
import { StudiesModule } from '../studies/studies.module.js';
import { ExperimentKind } from './experiment-kind.js';
import { EXPERIMENT_NAMES, ExperimentInput, ExperimentView } from './experiment.shapes.js';

const experiments = runApi(EXPERIMENT_NAMES, ExperimentView, ExperimentInput);

@Module(runKindModule(experiments, { imports: [StudiesModule], providers: [ExperimentKind] }))
export class ExperimentsModule {}

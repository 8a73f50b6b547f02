import { Module } from '@nestjs/common';
import { runApi } from '../../runs/life-cycle/api/run-api.js';
import { runKindModule } from '../../runs/run-kind.module.js';
import { StudiesModule } from '../studies/studies.module.js';
import { SearchKind } from './search-kind.js';
import { SEARCH_NAMES, SearchView } from './search-result.shapes.js';
import { SearchInput } from './search.shapes.js';

const searches = runApi(SEARCH_NAMES, SearchView, SearchInput);

@Module(runKindModule(searches, { imports: [StudiesModule], providers: [SearchKind] }))
export class SearchesModule {}

import { Mutation, Query, Resolver } from '@nestjs/graphql';
import type { Caller } from '../../platform/caller.js';
import { ArgumentsOf, InputArgument } from '../../platform/graphql/arguments.js';
import { HEAVY } from '../../platform/graphql/query-cost.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import { ExportService } from './export.service.js';
import { ImportService } from './import.service.js';
import {
  EntrantImportView,
  ExportArguments,
  ImportEntrantsInput,
  SHEET_SUMMARIES,
} from './sheet.shapes.js';

@Resolver()
export class SheetsResolver {
  constructor(
    private readonly imports: ImportService,
    private readonly exports: ExportService,
  ) {}

  @Needs('SAVE')
  @Mutation(() => EntrantImportView, { description: SHEET_SUMMARIES.import })
  importEntrants(
    @CurrentCaller() caller: Caller,
    @InputArgument(ImportEntrantsInput) input: ImportEntrantsInput,
  ): Promise<EntrantImportView> {
    return this.imports.import(caller, input);
  }

  @Needs('READ_SAVED')
  @Query(() => String, { ...HEAVY, description: SHEET_SUMMARIES.export })
  exportEntrants(
    @CurrentCaller() caller: Caller,
    @ArgumentsOf(ExportArguments) { game }: ExportArguments,
  ): Promise<string> {
    return this.exports.all(caller, game);
  }
}

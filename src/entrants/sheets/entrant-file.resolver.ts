import type { Type } from '@nestjs/common';
import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { Caller } from '../../platform/caller.js';
import { CurrentCaller } from '../../platform/http/caller.decorator.js';
import { named } from '../../platform/resource-names.js';
import type { SavedApi } from '../saved/saved-api.js';
import { ExportService } from './export.service.js';
import type { SavedEntrant } from './sheet-format.js';
import { SHEET_SUMMARIES } from './sheet.shapes.js';

/** The field `file` of saved teams or bots. */
export function entrantFileResolver<Saved extends SavedEntrant>(
  { names, view }: SavedApi,
  gameOf: (saved: Saved) => string,
): Type {
  @Resolver(() => view)
  class EntrantFileResolver {
    constructor(private readonly exports: ExportService) {}

    @ResolveField(() => String, { description: SHEET_SUMMARIES.file })
    file(@CurrentCaller() caller: Caller, @Parent() entrant: Saved): Promise<string> {
      return this.exports.file({ caller, game: gameOf(entrant), entrant });
    }
  }
  return named(`${names.type}FileResolver`, EntrantFileResolver);
}

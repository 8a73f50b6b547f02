import { allItems, api, LARGEST_PAGE, unwrap, type Schemas } from '../../api/api.js';
import type { GameEditor } from '../../editor/game-editor.js';
import { BotFields } from './editor-fields.js';
import { loadBotKit, numbersOf, type BotKit, type BotSide } from './editor-kit.js';
import { BotSummary } from './editor-summary.js';

export const battleBotsEditor: GameEditor<BotSide, BotKit> = {
  loadKit: loadBotKit,
  blank: { tactic: 'CHARGE' },
  Fields: BotFields,
  Summary: BotSummary,
  store: {
    path: '',
    sampleFile: 'bot,tactic,health,damage,range\nBrick,charge,5,3,1\nNeedle,kite,1,2,6',
    list: (signal) =>
      allItems((after) =>
        api.GET('/v1/bots', { params: { query: { first: LARGEST_PAGE, after } }, signal }),
      ),
    sideOf: (saved) => sideOf(saved as Schemas['Bot']),
    save,
  },
  budget: ({ points }, { maxPoints }) => ({
    unit: 'points',
    spent: points,
    limit: Number(maxPoints),
  }),
  mainRules: ['maxPoints'],
};

/** A part that was saved by itself stays shared, unless one of its numbers is changed. */
function sideOf({ name, color, tactic, chassis, weapon }: Schemas['Bot']): BotSide {
  return {
    ...{ name, color, tactic },
    ...(chassis.madeInPlace ? { chassis: numbersOf(chassis) } : { chassisId: chassis.id }),
    ...(weapon.madeInPlace ? { weapon: numbersOf(weapon) } : { weaponId: weapon.id }),
  };
}

function save(side: BotSide, id?: string): Promise<Schemas['Bot']> {
  const body = { ...side, name: side.name ?? '' };
  return unwrap(
    id === undefined
      ? api.POST('/v1/bots', { body })
      : api.PATCH('/v1/bots/{id}', { params: { path: { id } }, body }),
  );
}

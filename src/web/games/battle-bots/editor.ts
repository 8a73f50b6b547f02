import { allItems, api, LARGEST_PAGE, unwrap, type Schemas } from '../../api/api.js';
import { loadCatalogue } from '../../api/catalogue.js';
import { readableOnly } from '../../api/ownership.js';
import { unlessEdited } from '../../api/saved-entrants.js';
import type { GameEditor } from '../../editor/game-editor.js';
import { BotFields } from './editor-fields.js';
import { defaultsOf, loadBotKit, numbersOf, type BotKit, type BotSide } from './editor-kit.js';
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
        api.GET('/v1/bots', {
          params: { query: { ...readableOnly(), first: LARGEST_PAGE, after } },
          signal,
        }),
      ),
    sideOf: (saved) => sideOf(saved as Schemas['Bot']),
    save: (side, over) => (over ? replace(over as Schemas['Bot'], side) : create(side)),
  },
  budget: ({ points }, { maxPoints }) => ({
    unit: 'points',
    spent: points,
    limit: Number(maxPoints),
  }),
  mainRules: ['maxPoints'],
};

/** A part that was saved by itself stays shared, unless one of its numbers is changed. */
function sideOf(bot: Schemas['Bot']): BotSide {
  const { name, color, programId, playbook, tactic, chassis, weapon } = bot;
  return {
    ...{ name, color, programId, playbook, tactic },
    ...(chassis.madeInPlace ? { chassis: numbersOf(chassis) } : { chassisId: chassis.id }),
    ...(weapon.madeInPlace ? { weapon: numbersOf(weapon) } : { weaponId: weapon.id }),
  };
}

function create(side: BotSide): Promise<Schemas['Bot']> {
  return unwrap(api.POST('/v1/bots', { body: { ...side, name: side.name ?? '' } }));
}

/** An update keeps what it leaves out, so this spells out all that the side leaves to defaults. */
async function replace(bot: Schemas['Bot'], side: BotSide): Promise<Schemas['Bot']> {
  const catalogue = await loadCatalogue('battleBots');
  const body: Schemas['UpdateBotInput'] = {
    ...side,
    name: side.name ?? '',
    color: side.color ?? null,
    playbook: side.playbook ?? null,
  };
  for (const [part, own] of [
    ['chassis', 'ownChassis'],
    ['weapon', 'ownWeapon'],
  ] as const) {
    if (side[`${part}Id`]) continue;
    body[part] = { ...defaultsOf(catalogue, part), ...side[part] };
    body[own] = !bot[part].madeInPlace;
  }
  return unwrap(api.PATCH('/v1/bots/{id}', { params: unlessEdited(bot), body }));
}

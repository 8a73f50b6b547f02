import type { VNode } from 'preact';
import { api, unwrap, type Schemas } from '../../api/api.js';
import { useCatalogue } from '../../api/catalogue.js';
import { useDraft } from '../../components/draft.js';
import {
  EntrantChecklist,
  entrantsOf,
  RandomCountField,
} from '../../components/entrant-checklist.js';
import { Loaded } from '../../components/feedback.js';
import { NumberField, SelectField, TextField, type Option } from '../../components/fields.js';
import { Form } from '../../components/form.js';
import { GameTabs, useChosenGame } from '../../components/game-tabs.js';
import { useOnward } from '../../components/onward.js';
import { Page } from '../../components/page.js';
import { RulesEditor, type Rules } from '../../components/rules-editor.js';
import type { GameId } from '../../games/games.js';
import { FORMATS } from './labels.js';

type Format = Schemas['TournamentFormat'];
type Seeding = Schemas['TournamentSeeding'];

const FORMAT_OPTIONS = Object.entries(FORMATS).map(([value, label]) => ({
  value: value as Format,
  label,
}));
const SEEDING_OPTIONS: Option<Seeding>[] = [
  { value: 'AS_GIVEN', label: 'In the order ticked' },
  { value: 'RANDOM', label: 'By lot' },
  { value: 'RATING', label: 'By rating' },
];

interface TournamentDraft {
  name: string;
  format: Format;
  seeding: Seeding;
  matchesPerPairing?: number;
  ids: string[];
  randomCount: number;
  rules: Rules;
  seed: string;
}

const BLANK: TournamentDraft = {
  name: '',
  format: 'SINGLE_ELIMINATION',
  seeding: 'AS_GIVEN',
  ids: [],
  randomCount: 0,
  rules: {},
  seed: '',
};

export function NewTournamentPage(): VNode {
  const game = useChosenGame();
  return (
    <Page title="New tournament">
      <GameTabs />
      <TournamentForm key={game} game={game} />
    </Page>
  );
}

function TournamentForm({ game }: { game: GameId }): VNode {
  const goOn = useOnward();
  const catalogue = useCatalogue(game);
  const { draft, bind } = useDraft(game, () => BLANK);

  const start = async (): Promise<void> => {
    const { name, seed, ids, randomCount, rules, ...settings } = draft;
    const body = {
      ...settings,
      name: name || null,
      seed: seed || null,
      game: { [game]: { entrants: entrantsOf(ids, randomCount), rules } },
    };
    const { id } = await unwrap(api.POST('/v1/tournaments', { body }));
    goOn(`/tournaments/${id}`);
  };

  return (
    <Form onSubmit={start} submitLabel="Start">
      <EntrantChecklist
        game={game}
        path={`game.${game}.entrants`}
        label="Entrants"
        {...bind('ids')}
      />
      <div class="card fields">
        <TextField path="name" label="Name" {...bind('name')} />
        <SelectField path="format" label="Format" options={FORMAT_OPTIONS} {...bind('format')} />
        <RandomCountField label="Random entrants" {...bind('randomCount')} />
        <NumberField
          path="matchesPerPairing"
          label="Matches per pairing"
          hint="Sides alternate."
          min={1}
          placeholder={2}
          {...bind('matchesPerPairing')}
        />
        <SelectField
          path="seeding"
          label="Seeding"
          options={SEEDING_OPTIONS}
          {...bind('seeding')}
        />
        <TextField
          path="seed"
          label="Seed"
          hint="The same seed gives the same results. Leave it empty for rated matches."
          {...bind('seed')}
        />
      </div>
      <Loaded from={catalogue}>
        {(entry) => (
          <RulesEditor path={`game.${game}.rules`} rules={entry.rules} {...bind('rules')} />
        )}
      </Loaded>
    </Form>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { api, unwrap, type Schemas } from '../../api/api.js';
import { useCatalogue } from '../../api/catalogue.js';
import { EntrantChecklist } from '../../components/entrant-checklist.js';
import { Loaded } from '../../components/feedback.js';
import { NumberField, SelectField, TextField, type Option } from '../../components/fields.js';
import { Form } from '../../components/form.js';
import { GameTabs, useChosenGame } from '../../components/game-tabs.js';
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
const RANDOM_OPTIONS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 16, 32, 64].map((count) => ({
  value: String(count),
  label: count === 0 ? 'None' : String(count),
}));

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
  const { route } = useLocation();
  const catalogue = useCatalogue(game);
  const [name, setName] = useState('');
  const [format, setFormat] = useState<Format>('SINGLE_ELIMINATION');
  const [seeding, setSeeding] = useState<Seeding>('AS_GIVEN');
  const [matchesPerPairing, setMatchesPerPairing] = useState<number>();
  const [ids, setIds] = useState<string[]>([]);
  const [randomCount, setRandomCount] = useState('0');
  const [rules, setRules] = useState<Rules>({});
  const [seed, setSeed] = useState('');

  const start = async (): Promise<void> => {
    const drawn = Array.from({ length: Number(randomCount) }, () => ({ random: true }));
    const entrants = [...ids.map((id) => ({ id })), ...drawn];
    const body = {
      ...{ name: name || null, seed: seed || null, format, seeding, matchesPerPairing },
      game: { [game]: { entrants, rules } },
    };
    const { id } = await unwrap(api.POST('/v1/tournaments', { body }));
    route(`/tournaments/${id}`);
  };

  return (
    <Form onSubmit={start} submitLabel="Start">
      <EntrantChecklist
        game={game}
        path={`game.${game}.entrants`}
        label="Entrants"
        value={ids}
        onChange={setIds}
      />
      <div class="card fields">
        <TextField path="name" label="Name" value={name} onChange={setName} />
        <SelectField
          path="format"
          label="Format"
          options={FORMAT_OPTIONS}
          value={format}
          onChange={setFormat}
        />
        <SelectField
          path="random"
          label="Random entrants"
          hint="These join the ones that you tick."
          options={RANDOM_OPTIONS}
          value={randomCount}
          onChange={setRandomCount}
        />
        <NumberField
          path="matchesPerPairing"
          label="Matches per pairing"
          hint="Sides alternate."
          min={1}
          placeholder={2}
          value={matchesPerPairing}
          onChange={setMatchesPerPairing}
        />
        <SelectField
          path="seeding"
          label="Seeding"
          options={SEEDING_OPTIONS}
          value={seeding}
          onChange={setSeeding}
        />
        <TextField
          path="seed"
          label="Seed"
          hint="The same seed gives the same results. Leave it empty for rated matches."
          value={seed}
          onChange={setSeed}
        />
      </div>
      <Loaded from={catalogue}>
        {(entry) => (
          <RulesEditor
            path={`game.${game}.rules`}
            rules={entry.rules}
            value={rules}
            onChange={setRules}
          />
        )}
      </Loaded>
    </Form>
  );
}

import type { VNode } from 'preact';
import { api, unwrap, type Schemas } from '../../api/api.js';
import { loadCatalogue, type GameId } from '../../api/catalogue.js';
import { useLoad } from '../../api/hooks.js';
import { gameInput, type Rules } from '../../api/sides.js';
import { currentViewer } from '../../api/viewer.js';
import { useDraft } from '../../components/draft.js';
import { Loaded } from '../../components/feedback.js';
import { NumberField, SelectField, TextField, type Option } from '../../components/fields.js';
import { Form, GroupFault } from '../../components/form.js';
import { useOnward } from '../../components/navigation.js';
import { RulesEditor, rulesOnOffer } from '../../components/rules-editor.js';
import { entryOf } from '../../games/games.js';
import {
  EntrantChecklist,
  RandomCountField,
  useCandidates,
} from '../../workshop/entrant-checklist.js';
import { GamePage } from '../../workshop/game-page.js';
import { FORMATS } from '../../tournament-labels.js';
import { PlaybookField } from '../../workshop/playbook-choice.js';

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
  /** Left out, it is the game's usual one. */
  playbook?: string;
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

const FIRST_RANDOM_COUNT = 4;

export function NewTournamentPage(): VNode {
  return (
    <GamePage title="New tournament">
      {(game) => <TournamentForm key={game} game={game} />}
    </GamePage>
  );
}

function TournamentForm({ game }: { game: GameId }): VNode {
  const goOn = useOnward();
  const catalogue = useLoad(() => loadCatalogue(game), [game]);
  const candidates = useCandidates(game);
  const hasSaved = entryOf(game).editor.store !== undefined;
  const { draft, bind } = useDraft(game, () => ({
    ...BLANK,
    randomCount: hasSaved ? 0 : FIRST_RANDOM_COUNT,
  }));
  const playbook = draft.playbook ?? entryOf(game).playbook;

  const start = async (): Promise<void> => {
    const { name, seed, ids, randomCount, rules, playbook: _chosen, ...settings } = draft;
    const body = {
      ...settings,
      name: name || null,
      seed: seed || null,
      game: gameInput(game, { entrants: candidates.entrantsOf(ids, playbook, randomCount), rules }),
    };
    const { id } = await unwrap(api.POST('/v1/tournaments', { body }));
    goOn(`/tournaments/${id}`);
  };

  return (
    <Form onSubmit={start} submitLabel="Start">
      {hasSaved ? (
        <EntrantChecklist
          candidates={candidates}
          path={`game.${game}.entrants`}
          label="Entrants"
          {...bind('ids')}
        />
      ) : (
        <div class="note">
          This game has no saved sides, so the entrants are drawn at random. The API also takes
          sides given in place.
          <GroupFault path={`game.${game}.entrants`} />
        </div>
      )}
      <div class="card fields">
        <TextField path="name" label="Name" {...bind('name')} />
        <SelectField path="format" label="Format" options={FORMAT_OPTIONS} {...bind('format')} />
        <RandomCountField label="Random entrants" isAlone={!hasSaved} {...bind('randomCount')} />
        <PlaybookField
          game={game}
          path=""
          note={`For random entrants and programs. A saved ${entryOf(game).entrant} keeps its own.`}
          {...bind('playbook')}
          value={playbook}
        />
        <NumberField
          path="matchesPerPairing"
          label="Matches per pairing"
          hint="Sides alternate."
          min={1}
          placeholder={2}
          {...bind('matchesPerPairing')}
        />
        {hasSaved && (
          <SelectField
            path="seeding"
            label="Seeding"
            options={SEEDING_OPTIONS}
            {...bind('seeding')}
          />
        )}
        <TextField
          path="seed"
          label="Seed"
          hint={`The same seed gives the same results.${hasSaved && !currentViewer().user ? ' Leave it empty for rated matches.' : ''}`}
          {...bind('seed')}
        />
      </div>
      <Loaded from={catalogue}>
        {(entry) => (
          <RulesEditor
            path={`game.${game}.rules`}
            rules={rulesOnOffer(entry, candidates.hasProgram(draft.ids), draft.rules)}
            {...bind('rules')}
          />
        )}
      </Loaded>
    </Form>
  );
}

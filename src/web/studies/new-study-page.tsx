import type { FunctionComponent, VNode } from 'preact';
import type { Schemas } from '../api/api.js';
import { useCatalogue } from '../api/catalogue.js';
import { Loaded } from '../components/feedback.js';
import { TextField } from '../components/fields.js';
import { GameTabs, useChosenGame } from '../components/game-tabs.js';
import { Page } from '../components/page.js';
import type { GameId } from '../games/games.js';

export interface StudyFormProps {
  game: GameId;
  catalogue: Schemas['Game'];
}

/** A tab for each game, and a new form for the chosen one. */
export function NewStudyPage({
  StudyForm,
  ...page
}: {
  title: string;
  lead: string;
  StudyForm: FunctionComponent<StudyFormProps>;
}): VNode {
  const game = useChosenGame();
  return (
    <Page {...page}>
      <GameTabs />
      <Loaded from={useCatalogue(game)}>
        {(catalogue) => <StudyForm key={game} game={game} catalogue={catalogue} />}
      </Loaded>
    </Page>
  );
}

export function SeedField(props: { value: string; onChange: (seed: string) => void }): VNode {
  return (
    <TextField path="seed" label="Seed" hint="The same seed gives the same answer." {...props} />
  );
}

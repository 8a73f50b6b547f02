import type { FunctionComponent, VNode } from 'preact';
import { useWorkshop, type Workshop } from '../build/editing/workshop.js';
import { Loaded } from '../components/feedback.js';
import { TextField } from '../components/fields.js';
import { GameTabs, useChosenGame } from '../components/game-tabs.js';
import { Page } from '../components/page.js';

/** A tab for each game, and a new form for the chosen one. */
export function NewStudyPage({
  StudyForm,
  ...page
}: {
  title: string;
  lead: string;
  StudyForm: FunctionComponent<{ workshop: Workshop }>;
}): VNode {
  const game = useChosenGame();
  return (
    <Page {...page}>
      <GameTabs />
      <Loaded from={useWorkshop(game)}>
        {(workshop) => <StudyForm key={game} workshop={workshop} />}
      </Loaded>
    </Page>
  );
}

export function SeedField(props: { value: string; onChange: (seed: string) => void }): VNode {
  return (
    <TextField path="seed" label="Seed" hint="The same seed gives the same answer." {...props} />
  );
}

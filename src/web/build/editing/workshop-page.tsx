import type { FunctionComponent, VNode } from 'preact';
import { Loaded } from '../../components/feedback.js';
import { GameTabs, useChosenGame } from '../../components/game-tabs.js';
import { Page } from '../../components/page.js';
import { useWorkshop, type Workshop } from './workshop.js';

/** A tab for each game, and a new form for the chosen one. */
export function WorkshopPage({
  GameForm,
  ...page
}: {
  title: string;
  lead: string;
  GameForm: FunctionComponent<{ workshop: Workshop }>;
}): VNode {
  const game = useChosenGame();
  return (
    <Page {...page}>
      <GameTabs />
      <Loaded from={useWorkshop(game)}>
        {(workshop) => <GameForm key={game} workshop={workshop} />}
      </Loaded>
    </Page>
  );
}

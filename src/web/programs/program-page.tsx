import type { VNode } from 'preact';
import { useRoute } from 'preact-iso';
import { api, unwrap } from '../api/api.js';
import type { GameId } from '../api/catalogue.js';
import { useLoad } from '../api/hooks.js';
import { hasCode, languageName, readProgram, type Program } from '../api/programs.js';
import { currentViewer } from '../api/viewer.js';
import { recall } from '../components/draft.js';
import { Empty, Loaded } from '../components/feedback.js';
import { Page } from '../components/page.js';
import { useGames } from '../games/games.js';
import { InWorkshop, useChosenGame } from '../workshop/game-page.js';
import { useProgramGames } from '../workshop/program-choice.js';
import { draftName, type ProgramDraft } from './program-draft.js';
import { Studio } from './studio.js';

export function ProgramPage(): VNode {
  const id = useRoute().params.id!;
  return id === 'new' ? <NewProgram /> : <SavedProgram key={id} id={id} />;
}

function NewProgram(): VNode {
  return <Opening game={useChosenGame(useProgramGames())} />;
}

function SavedProgram({ id }: { id: string }): VNode {
  const loading = useLoad((signal) => readProgram(id, undefined, signal), [id]);
  const { value: saved, error } = loading;
  if (saved) {
    return typeof saved.source !== 'string' ? (
      <Private {...saved} />
    ) : (
      <Opening {...{ id, saved }} game={saved.game} />
    );
  }
  // What was typed into it here outlives a program that has been deleted elsewhere.
  const orphan = hasCode(error, 'NOT_FOUND') && recall<ProgramDraft>(draftName(id));
  if (orphan) return <Opening id={id} game={orphan.game} />;
  return (
    <Page title="Program" actions={<a href="/programs">All programs</a>}>
      {hasCode(error, 'FORBIDDEN') && <Empty>Your key may not read saved programs.</Empty>}
      {hasCode(error, 'NOT_FOUND') && (
        <Empty>There is no such program. It may have been deleted.</Empty>
      )}
      {!hasCode(error, 'FORBIDDEN') && !hasCode(error, 'NOT_FOUND') && (
        <Loaded from={loading}>{() => null}</Loaded>
      )}
    </Page>
  );
}

function Private({ name, game, language, revision, owner, withheld }: Program): VNode {
  const { titleOf } = useGames();
  if (withheld) {
    return (
      <Page title={name} lead={titleOf(game)}>
        <Empty>
          This program is <bdi>{owner?.name}</bdi>'s, and its code is private.
        </Empty>
      </Page>
    );
  }
  return (
    <Page title={name} lead={`${titleOf(game)} · ${languageName(language)} · Revision ${revision}`}>
      <Empty>
        This program's code is private.{' '}
        {currentViewer().user
          ? 'You can still choose it as an opponent, or to play a side.'
          : 'Only a key that may manage this workspace can read it.'}
      </Empty>
    </Page>
  );
}

function Opening({ game, id, saved }: { game: GameId; id?: string; saved?: Program }): VNode {
  const guide = useLoad(
    (signal) =>
      unwrap(api.GET('/v1/games/{id}/program-guide', { params: { path: { id: game } }, signal })),
    [game],
  );
  return (
    <InWorkshop game={game}>
      {(workshop) => (
        <Loaded from={guide}>
          {(loaded) => <Studio {...{ workshop, id, saved }} guide={loaded} />}
        </Loaded>
      )}
    </InWorkshop>
  );
}

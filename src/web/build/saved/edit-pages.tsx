import type { VNode } from 'preact';
import { useRoute } from 'preact-iso';
import { api, unwrap } from '../../api/api.js';
import { download } from '../../api/download.js';
import { useAction, useLoad } from '../../api/hooks.js';
import { Empty, ErrorNote, Loaded } from '../../components/feedback.js';
import { useOnward } from '../../components/navigation.js';
import { Page } from '../../components/page.js';
import { useGames } from '../../games/games.js';
import { InWorkshop, WorkshopPage } from '../../workshop/game-page.js';
import { EntrantForm } from './entrant-form.js';
import { addressFor, readSaved, useKind } from './kind.js';

export function NewPage(): VNode {
  const { noun, games } = useKind();
  return <WorkshopPage title={`New ${noun}`} games={games} GameForm={EntrantForm} />;
}

export function EditPage(): VNode {
  const { noun, plural, games } = useKind();
  const { titleOf } = useGames();
  const id = useRoute().params.id!;
  const goOn = useOnward();
  const { run, error } = useAction([id]);
  const params = { path: { id } };
  const loading = useLoad((signal) => readSaved(plural, id, signal), [plural, id]);
  const saved = loading.value;
  if (!saved) {
    return (
      <Page title={`Edit ${noun}`}>
        <Loaded from={loading}>{() => null}</Loaded>
      </Page>
    );
  }

  const game = 'game' in saved ? saved.game : games[0]!;
  const exportFile = (): Promise<void> =>
    download(api.GET(`/v1/${plural}/{id}/file`, { params, parseAs: 'blob' }), `${saved.name}.csv`);
  const remove = async (): Promise<void> => {
    if (!confirm(`Delete ${saved.name} and its record? Its matches stay.`)) return;
    await unwrap(api.DELETE(`/v1/${plural}/{id}`, { params }));
    goOn(addressFor(game), true);
  };
  const actions = (
    <>
      <button type="button" onClick={() => run(exportFile)}>
        Export
      </button>
      <button type="button" class="danger" onClick={() => run(remove)}>
        Delete
      </button>
    </>
  );
  return (
    <Page title={saved.name} lead={titleOf(game)} actions={actions}>
      <ErrorNote error={error} />
      {games.includes(game) ? (
        <InWorkshop key={id} game={game}>
          {(workshop) => <EntrantForm workshop={workshop} saved={saved} />}
        </InWorkshop>
      ) : (
        <Empty>This game's {plural} are edited through the API.</Empty>
      )}
    </Page>
  );
}

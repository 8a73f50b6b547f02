import type { VNode } from 'preact';
import { useRoute } from 'preact-iso';
import { api, unwrap } from '../../api/api.js';
import { download } from '../../api/download.js';
import { useAction, useLoad } from '../../api/hooks.js';
import type { SavedEntrant } from '../../api/saved-entrants.js';
import { useDraft } from '../../components/draft.js';
import { ErrorNote, Loaded } from '../../components/feedback.js';
import { Form } from '../../components/form.js';
import { GameTabs, useChosenGame } from '../../components/game-tabs.js';
import { useOnward } from '../../components/onward.js';
import { Page } from '../../components/page.js';
import { GAMES, type GameId } from '../../games/games.js';
import { IdentityFields } from '../editing/identity-fields.js';
import { SideEditor } from '../editing/side-views.js';
import { useWorkshop, type Workshop } from '../editing/workshop.js';
import { addressFor, useKind } from './kind.js';

export function NewPage(): VNode {
  const { noun, games } = useKind();
  const game = useChosenGame(games);
  return (
    <Page title={`New ${noun}`}>
      {games.length > 1 && <GameTabs games={games} />}
      <Editor game={game} />
    </Page>
  );
}

export function EditPage(): VNode {
  const { noun, plural, games } = useKind();
  const id = useRoute().params.id!;
  const goOn = useOnward();
  const { run, error } = useAction();
  const params = { path: { id } };
  const loading = useLoad(
    (signal) => unwrap<SavedEntrant>(api.GET(`/v1/${plural}/{id}`, { params, signal })),
    [plural, id],
  );
  const saved = loading.value;
  if (!saved) {
    return (
      <Page title={`Edit ${noun}`}>
        <Loaded from={loading}>{() => null}</Loaded>
      </Page>
    );
  }

  const game = 'game' in saved ? (saved.game as GameId) : games[0]!;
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
    <Page title={saved.name} lead={GAMES[game].title} actions={actions}>
      <ErrorNote error={error} />
      <Editor key={id} game={game} saved={saved} />
    </Page>
  );
}

function Editor({ game, saved }: { game: GameId; saved?: SavedEntrant }): VNode {
  return (
    <Loaded from={useWorkshop(game)}>
      {(workshop) => <EntrantForm key={game} workshop={workshop} saved={saved} />}
    </Loaded>
  );
}

function EntrantForm({ workshop, saved }: { workshop: Workshop; saved?: SavedEntrant }): VNode {
  const { game, editor } = workshop;
  const goOn = useOnward();
  // A draft must not hide what has been saved since.
  const { draft, bind } = useDraft(saved?.updatedAt ?? 'new', () => ({
    side: saved ? editor.store.sideOf(saved) : editor.blank,
  }));
  const save = async (): Promise<void> => {
    await editor.store.save(draft.side, saved?.id);
    goOn(addressFor(game));
  };
  const cancel = (
    <a class="button" href={addressFor(game)}>
      Cancel
    </a>
  );
  return (
    <Form onSubmit={save} submitLabel="Save" actions={cancel}>
      <div class="card stack entrant-form">
        <SideEditor
          workshop={workshop}
          path={editor.store.path}
          {...bind('side')}
          before={<IdentityFields path="" {...bind('side')} />}
        />
      </div>
    </Form>
  );
}

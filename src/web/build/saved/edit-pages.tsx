import type { VNode } from 'preact';
import { useLocation, useRoute } from 'preact-iso';
import { api, unwrap } from '../../api/api.js';
import type { GameId } from '../../api/catalogue.js';
import { download } from '../../api/download.js';
import { useAction, useLoad } from '../../api/hooks.js';
import { mayChange } from '../../api/ownership.js';
import type { SavedEntrant } from '../../api/saved-entrants.js';
import { currentViewer } from '../../api/viewer.js';
import { Empty, ErrorNote, Loaded } from '../../components/feedback.js';
import { useOnward } from '../../components/navigation.js';
import { hasOwners, ownerName } from '../../components/owners.js';
import { Page } from '../../components/page.js';
import { BuildingFor } from '../../editor/building-for.js';
import { useGames } from '../../games/games.js';
import { InWorkshop, WorkshopPage } from '../../workshop/game-page.js';
import type { Workshop } from '../../workshop/workshop.js';
import { EntrantForm } from './entrant-form.js';
import { addressFor, kindOf, readSaved, storeOf, useKind } from './kind.js';

export function NewPage(): VNode {
  const { noun, games } = useKind();
  return <WorkshopPage title={`New ${noun}`} games={games} GameForm={NewForm} />;
}

/** With `?copy=`, it starts from that saved one. */
function NewForm({ workshop }: { workshop: Workshop }): VNode {
  const { plural } = useKind();
  const { copy } = useLocation().query;
  const model = useLoad(async (signal) => (copy ? readSaved(plural, copy, signal) : null), [copy]);
  if (!copy) return <EntrantForm workshop={workshop} />;
  return (
    <Loaded from={model}>
      {(saved) =>
        saved!.withheld ? (
          <Withheld {...saved!} />
        ) : (
          <EntrantForm key={copy} workshop={workshop} model={saved!} />
        )
      }
    </Loaded>
  );
}

export function CopyLink({ game, id }: { game: GameId; id: string }): VNode | null {
  if (!currentViewer().maySave) return null;
  return (
    <a class="button" href={`/${kindOf(game).plural}/new?game=${game}&copy=${id}`}>
      Make a copy
    </a>
  );
}

function Withheld({ owner }: SavedEntrant): VNode {
  return (
    <Empty>
      This is <bdi>{owner?.name}</bdi>'s, and how it is built is private.
    </Empty>
  );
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
  if (saved.withheld) {
    return (
      <Page title={saved.name} lead={titleOf(game)}>
        <Withheld {...saved} />
      </Page>
    );
  }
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
      {mayChange(saved) ? (
        <button type="button" class="danger" onClick={() => run(remove)}>
          Delete
        </button>
      ) : (
        <CopyLink game={game} id={id} />
      )}
    </>
  );
  return (
    <Page
      title={saved.name}
      lead={hasOwners([saved]) ? `${titleOf(game)} · Owner: ${ownerName(saved)}` : titleOf(game)}
      actions={actions}
    >
      <ErrorNote error={error} />
      {games.includes(game) ? (
        <InWorkshop key={id} game={game}>
          {(workshop) =>
            mayChange(saved) ? (
              <BuildingFor.Provider value={saved}>
                <EntrantForm workshop={workshop} saved={saved} />
              </BuildingFor.Provider>
            ) : (
              <div class="card stack entrant-form">
                <p class="muted">You cannot change this {noun}.</p>
                <workshop.editor.Summary kit={workshop.kit} value={storeOf(game).sideOf(saved)} />
              </div>
            )
          }
        </InWorkshop>
      ) : (
        <Empty>This game's {plural} are edited through the API.</Empty>
      )}
    </Page>
  );
}

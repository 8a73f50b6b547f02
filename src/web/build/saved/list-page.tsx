import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../../api/api.js';
import { download } from '../../api/download.js';
import { useAction, useLoad } from '../../api/hooks.js';
import { mayChange, mayPlay } from '../../api/ownership.js';
import type { ListedProgram } from '../../api/programs.js';
import { sortedByName, type SavedEntrant } from '../../api/saved-entrants.js';
import { currentViewer } from '../../api/viewer.js';
import { Empty, ErrorNote, Loaded } from '../../components/feedback.js';
import { TextField } from '../../components/fields.js';
import { hasOwners, ownerName, useOwnerFilter } from '../../components/owners.js';
import { Page } from '../../components/page.js';
import { playbookOf } from '../../components/playbook-name.js';
import { count, words } from '../../format.js';
import { GameTabs, useChosenGame } from '../../workshop/game-page.js';
import { useSavedPrograms } from '../../workshop/program-choice.js';
import { useWorkshop, type Workshop } from '../../workshop/workshop.js';
import { CopyLink } from './edit-pages.js';
import { ImportNote } from './import-report.js';
import { addressFor, storeOf, useKind } from './kind.js';
import './saved.css';

const CARDS_AT_ONCE = 24;
/** A shorter list is taken in at a glance. */
const SEARCHABLE_FROM = 10;

export function ListPage(): VNode {
  const { noun, plural, games } = useKind();
  const game = useChosenGame(games);
  // With nothing else to show, this page must not take a refusal for an empty list.
  const saved = useLoad(async (signal) => sortedByName(await storeOf(game).list(signal)), [game]);
  const loading = useWorkshop(game);
  const { run, error } = useAction([game]);
  const exportAll = (): Promise<void> =>
    download(
      api.GET('/v1/entrants/export', { params: { query: { game } }, parseAs: 'blob' }),
      `${game}.csv`,
    );
  const actions = (
    <>
      {currentViewer().maySave && (
        <>
          <a class="button primary" href={addressFor(game, '/new')}>
            New {noun}
          </a>
          <a class="button" href={`/${plural}/import`}>
            Import
          </a>
        </>
      )}
      {Boolean(saved.value?.length) && (
        <button type="button" onClick={() => run(exportAll)}>
          Export all
        </button>
      )}
    </>
  );
  return (
    <Page title={words(plural)} actions={actions}>
      <GameTabs games={games} chosen={game} />
      <ImportNote game={game} />
      <ErrorNote error={error} />
      <Loaded from={saved}>
        {(entrants) =>
          entrants.length === 0 ? (
            <Empty>There are no {plural} yet. Make a new one, or import a file.</Empty>
          ) : (
            <Loaded from={loading}>
              {(workshop) => <Cards key={game} {...{ workshop, entrants }} />}
            </Loaded>
          )
        }
      </Loaded>
    </Page>
  );
}

function Cards({ workshop, entrants }: { workshop: Workshop; entrants: SavedEntrant[] }): VNode {
  const programs = useSavedPrograms(workshop.game).value;
  const [sought, setSought] = useState('');
  const [shown, setShown] = useState(CARDS_AT_ONCE);
  const { kept, ownerField } = useOwnerFilter(entrants);
  const found = kept.filter(({ name }) => name.toLowerCase().includes(sought.trim().toLowerCase()));
  return (
    <>
      {ownerField}
      {entrants.length >= SEARCHABLE_FROM && (
        <div class="fields">
          <TextField path="name" label="Find by name" value={sought} onChange={setSought} />
        </div>
      )}
      {found.length === 0 && (
        <Empty>{kept.length === 0 ? 'This owner has none.' : 'No name has that in it.'}</Empty>
      )}
      <div class="entrant-cards">
        {found.slice(0, shown).map((entrant) => (
          <EntrantCard
            key={entrant.id}
            workshop={workshop}
            entrant={entrant}
            showsOwner={hasOwners(entrants)}
            program={programs?.find(({ id }) => id === entrant.programId)}
          />
        ))}
      </div>
      {found.length > shown && (
        <button type="button" onClick={() => setShown(shown + CARDS_AT_ONCE)}>
          Show more ({count(found.length - shown)} left)
        </button>
      )}
    </>
  );
}

interface EntrantCardProps {
  workshop: Workshop;
  entrant: SavedEntrant;
  showsOwner: boolean;
  program?: ListedProgram;
}

function EntrantCard({ workshop, entrant, showsOwner, program }: EntrantCardProps): VNode {
  const { game, editor, kit } = workshop;
  const { id, name, color, record } = entrant;
  const { plural } = useKind();
  return (
    <article class="card entrant-card" aria-label={name} style={{ '--swatch': color ?? undefined }}>
      <div>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        {showsOwner && (
          <p>
            <span class="badge owner">
              <span class="visually-hidden">Owner: </span>
              <bdi>{ownerName(entrant)}</bdi>
            </span>
          </p>
        )}
        <p class="muted">
          {record.played === 0
            ? 'Has not played yet'
            : `${count(record.won)} won, ${count(record.lost)} lost, ${count(record.drawn)} drawn`}
        </p>
        <p class="muted">
          Played by{' '}
          {program && (
            <>
              <a href={`/programs/${program.id}`}>
                <bdi>{program.name}</bdi>
              </a>
              , over{' '}
            </>
          )}
          {playbookOf(entrant)}
        </p>
      </div>
      <editor.Summary kit={kit} value={storeOf(game).sideOf(entrant)} />
      <div class="row">
        {mayPlay(entrant) && (
          <a class="button" href={`/play?game=${game}&home=${id}`}>
            Play
          </a>
        )}
        {mayChange(entrant) ? (
          <a class="button" href={`/${plural}/${id}`}>
            Edit
          </a>
        ) : (
          <CopyLink game={game} id={id} />
        )}
        {record.played > 0 && <a href={`/matches?entrant=${id}`}>Matches</a>}
      </div>
    </article>
  );
}

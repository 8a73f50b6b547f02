import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { api, unwrap } from '../../api/api.js';
import { useAction, useLoad } from '../../api/hooks.js';
import { fixedPlaybookOf, rulesOf, type Entry, type League } from '../../api/leagues.js';
import { takesPrograms, type ListedProgram } from '../../api/programs.js';
import type { SideInput } from '../../api/sides.js';
import { currentViewer } from '../../api/viewer.js';
import { useLastingDraft } from '../../components/draft.js';
import { ErrorNote, Loaded } from '../../components/feedback.js';
import { SelectField } from '../../components/fields.js';
import { Form } from '../../components/form.js';
import { useAddress, useOnward } from '../../components/navigation.js';
import { entryOf } from '../../games/games.js';
import { InWorkshop } from '../../workshop/game-page.js';
import { IdentityFields } from '../../workshop/identity-fields.js';
import { lineupOf, startingSide } from '../../workshop/league-side.js';
import { PlaybookField, withPlaybook } from '../../workshop/playbook-choice.js';
import { useSavedPrograms } from '../../workshop/program-choice.js';
import { SideEditor } from '../../workshop/side-views.js';
import { useUndo } from '../../workshop/undo.js';
import { useSavedEntrants, type Workshop } from '../../workshop/workshop.js';
import { EntryHistory } from '../common/entry-history.js';
import { deadlineText } from '../common/league-terms.js';
import { addressIn, type LeagueView } from '../common/league-view.js';

/** The choice of the code that the live entry holds, whatever has become of its saved program. */
const AS_ENTERED = 'entered';

interface EntryDraft {
  side: SideInput;
  /** A saved program's id, `AS_ENTERED`, or empty for the playbook. */
  player: string;
}

export function EntryTab({ view }: { view: LeagueView }): VNode {
  const { league } = view;
  const start = useLoad((signal) => startingSide(league, signal), [league.id]);
  const programs = useSavedPrograms(league.game);
  return (
    <>
      {league.status === 'OPEN' ? (
        <InWorkshop game={league.game}>
          {(workshop) => (
            <Loaded from={start}>
              {(lineup) => (
                <Loaded from={programs}>
                  {(saved) => <EntryForm {...{ view, workshop, lineup }} programs={saved} />}
                </Loaded>
              )}
            </Loaded>
          )}
        </InWorkshop>
      ) : (
        <p class="note">{deadlineText(league)}</p>
      )}
      <section class="stack" aria-label="History">
        <h2>History</h2>
        <EntryHistory
          view={view}
          userId={currentViewer().user!.id}
          actions={(entry) =>
            league.status === 'OPEN' &&
            entry.status === 'REPLACED' && <EnterAgain view={view} entry={entry} />
          }
        />
      </section>
    </>
  );
}

interface EntryFormProps {
  view: LeagueView;
  workshop: Workshop;
  /** Where building starts. */
  lineup: SideInput;
  programs: ListedProgram[];
}

function EntryForm({ view, workshop, lineup, programs }: EntryFormProps): VNode {
  const { league } = view;
  const { game, ownEntry } = league;
  const path = `game.${game}.entrant`;
  const noun = entryOf(game).entrant;
  const goOn = useOnward();
  // Each accepted entry is the start of the next draft.
  const { draft, revise, bind } = useLastingDraft(
    `entry ${league.id} ${ownEntry?.id ?? 'first'}`,
    () => firstDraft(league, lineup, programs),
  );
  const { change, undoButton } = useUndo(path, draft.side, bind('side').onChange);
  // The studio sends back the program that it has just saved.
  const { query, amend } = useAddress();
  useLayoutEffect(() => {
    if (!query.program) return;
    revise({ player: query.program });
    amend({ program: '' });
  }, [query.program]);

  const enter = async (): Promise<void> => {
    const { side, player } = draft;
    const played =
      player === AS_ENTERED ? programOf(ownEntry!) : { programId: player || undefined };
    await submitEntry(view, { ...side, ...played });
    goOn(addressIn(league));
  };
  return (
    <Form onSubmit={enter} submitLabel="Enter">
      <div class="columns">
        <section class="card stack" aria-label={`Your ${noun}`}>
          <h2>Your {noun}</h2>
          <SideEditor
            {...{ workshop, path }}
            rules={rulesOf(league)}
            value={draft.side}
            onChange={change}
            before={<IdentityFields path={path} value={draft.side} onChange={change} />}
          />
          {!fixedPlaybookOf(league) && (
            <PlaybookField
              {...{ game, path }}
              value={draft.side.playbook}
              onChange={(playbook) => change({ ...draft.side, playbook })}
            />
          )}
          <div class="row copy-side">
            <SavedSides workshop={workshop} onPick={change} />
            {undoButton}
          </div>
        </section>
        {takesPrograms(workshop.catalogue) && (
          <PlayerChoice {...{ league, path, programs }} {...bind('player')} />
        )}
      </div>
      <p class="muted">
        An entry is a copy: what you edit later changes nothing until you enter again.
        {ownEntry && ` If this one is refused, your last one plays on.`}
      </p>
    </Form>
  );
}

function firstDraft(
  { game, ownEntry }: League,
  lineup: SideInput,
  programs: ListedProgram[],
): EntryDraft {
  if (!ownEntry) return { side: withPlaybook(game, lineup), player: '' };
  const { name, color, program } = ownEntry;
  const saved = programs.find((one) => one.name === program?.name);
  return { side: { ...lineup, name, color }, player: saved?.id ?? (program ? AS_ENTERED : '') };
}

interface PlayerChoiceProps {
  league: League;
  path: string;
  programs: ListedProgram[];
  value: string;
  onChange: (value: string) => void;
}

function PlayerChoice({ league, path, programs, value, onChange }: PlayerChoiceProps): VNode {
  const { id, game, ownEntry } = league;
  const chosen = programs.find((program) => program.id === value);
  const options = [
    { value: '', label: 'The built-in playbook' },
    ...programs.map((one) => ({ value: one.id, label: `${one.name}, revision ${one.revision}` })),
    ...(ownEntry?.program ? [{ value: AS_ENTERED, label: 'The code that is entered now' }] : []),
  ];
  const isListed = options.some((option) => option.value === value);
  return (
    <section class="card stack" aria-label="Your program">
      <h2>Your program</h2>
      <SelectField
        path={`${path}.${isListed ? 'program' : 'programId'}`}
        label="Played by"
        hint="A program must get through one trial match. Your teacher can read it, and your classmates cannot."
        options={isListed ? options : [...options, { value, label: 'A deleted program' }]}
        {...{ value, onChange }}
      />
      <div class="row">
        {chosen?.ownerId && (
          <a class="button" href={`/programs/${chosen.id}?league=${id}`}>
            Edit this program
          </a>
        )}
        <a class="button" href={`/programs/new?game=${game}&league=${id}`}>
          Write a program
        </a>
      </div>
    </section>
  );
}

interface SavedSidesProps {
  workshop: Workshop;
  onPick: (side: SideInput) => void;
}

/** Copies a saved bot or team into the form. */
function SavedSides({ workshop: { game, editor }, onPick }: SavedSidesProps): VNode | null {
  const saved = useSavedEntrants(game).value ?? [];
  if (saved.length === 0) return null;
  const pick = (id: string): void => {
    const picked = saved.find((one) => one.id === id);
    if (!picked) return;
    onPick({ ...lineupOf(editor.store!.sideOf(picked)), name: picked.name, color: picked.color });
  };
  return (
    <SelectField
      path="saved"
      label={`Copy a saved ${entryOf(game).entrant}`}
      options={[
        { value: '', label: 'Choose one' },
        ...saved.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      value=""
      onChange={pick}
    />
  );
}

function EnterAgain({ view, entry }: { view: LeagueView; entry: Entry }): VNode {
  const { run, isBusy, error } = useAction();
  const goOn = useOnward();
  const enter = async (): Promise<void> => {
    const { entrant, name, color } = entry;
    await submitEntry(view, { ...lineupOf(entrant), name, color, ...programOf(entry) });
    goOn(addressIn(view.league));
  };
  return (
    <div class="row">
      <button type="button" aria-disabled={isBusy} onClick={() => run(enter)}>
        Enter this again
      </button>
      <ErrorNote error={error} />
    </div>
  );
}

/** The very code that an entry holds. */
function programOf({ program }: Entry): SideInput {
  return program ? { program } : {};
}

async function submitEntry({ league, reload }: LeagueView, side: SideInput): Promise<void> {
  const entrant = { ...side, playbook: fixedPlaybookOf(league) ?? side.playbook };
  const request = {
    params: { path: { id: league.id } },
    body: { game: { [league.game]: { entrant } } },
  };
  // A refusal joins the history too.
  await unwrap(api.POST('/v1/leagues/{id}/entries', request)).finally(reload);
}

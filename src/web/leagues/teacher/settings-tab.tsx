import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api, unwrap } from '../../api/api.js';
import type { League } from '../../api/leagues.js';
import { ConfirmButton } from '../../components/confirm-button.js';
import type { Draft } from '../../components/draft.js';
import { Form } from '../../components/form.js';
import { useOnward } from '../../components/navigation.js';
import { CloseButton } from '../final/final-page.js';
import type { LeagueView } from '../common/league-view.js';
import { SettingsFields, type Settings } from './settings-fields.js';

export function SettingsTab({ view }: { view: LeagueView }): VNode {
  const { league, reload } = view;
  const goOn = useOnward();
  const params = { path: { id: league.id } };
  // Only what was edited is sent, so a close from elsewhere is not undone by a new name.
  const [edits, setEdits] = useState<Partial<Settings>>({});
  const [saved, setSaved] = useState<League>();
  const latest = saved && saved.updatedAt > league.updatedAt ? saved : league;
  const shown: Settings = {
    ...latest,
    joinLimit: latest.joinLimit ?? undefined,
    ...edits,
  } as Settings;
  const bind: Draft<Settings>['bind'] = (key) => ({
    value: shown[key],
    onChange: (value) => setEdits((old) => ({ ...old, [key]: value })),
  });
  const save = async (): Promise<void> => {
    const warning = warningOf(latest, edits);
    if (warning !== undefined && !confirm(warning)) return;
    setSaved(await unwrap(api.PATCH('/v1/leagues/{id}', { params, body: edits })));
    setEdits({});
    reload();
  };
  const remove = async (): Promise<void> => {
    await unwrap(api.DELETE('/v1/leagues/{id}', { params }));
    goOn('/leagues', true);
  };
  return (
    <>
      <Form
        onSubmit={save}
        submitLabel="Save"
        actions={<span role="status">{saved && Object.keys(edits).length === 0 && 'Saved.'}</span>}
      >
        <SettingsFields bind={bind} />
      </Form>
      <section class="card stack" aria-label="End the league">
        <h2>End the league</h2>
        <p class="muted">
          It closes by itself at its deadline. To open it again, save a later deadline or none.
        </p>
        <div class="row">
          {!hasClosed(league) && <CloseButton view={view} />}
          <ConfirmButton
            label="Delete the league"
            question={`Delete ${league.name}, with its entries, matches and standings? Download the grades first. Its members keep what they have saved.`}
            onConfirm={remove}
          />
        </div>
      </section>
    </>
  );
}

function hasClosed({ status }: League): boolean {
  return status === 'CLOSED' || status === 'COMPLETED';
}

/** A deadline that crosses the present closes a league, or opens it again. */
function warningOf(league: League, { closesAt }: Partial<Settings>): string | undefined {
  if (closesAt === undefined) return undefined;
  const isPast = closesAt !== null && new Date(closesAt) <= new Date();
  if (isPast === hasClosed(league)) return undefined;
  return isPast
    ? `This deadline has passed. Close ${league.name} now?`
    : `Open ${league.name} again?${league.finalId ? ' Its final is set aside, and a new one is played after the next close.' : ''}`;
}

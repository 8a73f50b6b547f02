import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../api/api.js';
import { wordFault } from '../../components/fault-wording.js';
import { Table } from '../../components/table.js';
import { count, counted, setting, words } from '../../format.js';
import { withLabels } from './import-options.js';
import { kindOf } from './kind.js';
import './import.css';

type Report = Schemas['EntrantImport'];
type Entrant = Schemas['ImportedEntrant'];

let justImported: Report | undefined;

/** Leaves an import's report for the list that opens next. */
export function announce(report: Report): void {
  justImported = report;
}

/** Confirms the import that led to this page, once. */
export function ImportNote({ game }: { game: string }): VNode | null {
  const [report] = useState(() => {
    const latest = justImported;
    justImported = undefined;
    return latest;
  });
  if (report?.game !== game) return null;
  return (
    <div class="card stack">
      <p role="status">
        Imported {amountIn(report)}: {outcomesOf(report)}
      </p>
      <details>
        <summary>What the import did</summary>
        <div class="stack">
          <ImportReport report={report} />
        </div>
      </details>
    </div>
  );
}

export function amountIn({ game, entrants }: Report): string {
  return counted(entrants.length, kindOf(game).noun);
}

/** Such as "1 new, 2 changed, with 1 warning." */
export function outcomesOf({ entrants, warnings }: Report): string {
  const outcomes = ['New', 'Changed', 'Unchanged'].flatMap((outcome) => {
    const { length } = entrants.filter((entrant) => outcomeOf(entrant) === outcome);
    return length > 0 ? `${count(length)} ${outcome.toLowerCase()}` : [];
  });
  const { length } = [...warnings, ...entrants.flatMap((entrant) => entrant.warnings)];
  return `${outcomes.join(', ')}${length > 0 ? `, with ${counted(length, 'warning')}` : ''}.`;
}

export function ImportReport({ report: { entrants, warnings } }: { report: Report }): VNode {
  return (
    <>
      {warnings.map(({ line, message }, index) => (
        <p key={index} class="note">
          Warning, line {line}: {withLabels(message)}
        </p>
      ))}
      <Table
        label="What the file holds"
        rows={entrants}
        columns={[
          { heading: 'Line', cell: ({ line }) => line, class: 'optional' },
          { heading: 'Name', cell: ({ name }) => <bdi>{name}</bdi> },
          { heading: 'Changes', cell: (entrant) => <Changes entrant={entrant} /> },
        ]}
      />
    </>
  );
}

function outcomeOf({ action, unchanged }: Entrant): string {
  if (action === 'CREATED') return 'New';
  return unchanged ? 'Unchanged' : 'Changed';
}

function Changes({ entrant }: { entrant: Entrant }): VNode {
  const { action, changes, warnings } = entrant;
  const list = (
    <ul>
      {changes.map((change, index) => (
        <li key={index}>{describe(change, action === 'CREATED')}</li>
      ))}
    </ul>
  );
  return (
    <div class="import-changes">
      {action === 'CREATED' ? (
        <details>
          <summary>{outcomeOf(entrant)}</summary>
          {list}
        </details>
      ) : (
        <>
          <strong>{outcomeOf(entrant)}</strong>
          {changes.length > 0 && list}
        </>
      )}
      {warnings.map(({ message }, index) => (
        <p key={index} class="import-warning">
          Warning: {withLabels(wordFault({ path: '', message }, []))}
        </p>
      ))}
    </div>
  );
}

function describe({ field, player, from, to }: Schemas['ImportChange'], isNew: boolean): string {
  const shown = (value: typeof from): string => (value == null ? 'none' : setting(value));
  if (field === 'player' && (from == null || to == null)) {
    return `${to == null ? 'Removes' : 'Adds'} ${player!} (${shown(to ?? from)})`;
  }
  const subject = player == null ? words(field) : `${words(field)} of ${player}`;
  return `${subject}: ${isNew ? '' : `${shown(from)} → `}${shown(to)}`;
}

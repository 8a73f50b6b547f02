import type { ComponentChildren, VNode } from 'preact';
import { useRoute } from 'preact-iso';
import { hasEnded, type Runs } from '../api/api.js';
import { linkToken } from '../api/credentials.js';
import { useRun } from '../api/hooks.js';
import { Empty, Loaded } from '../components/feedback.js';
import { Page } from '../components/page.js';
import { RunControls } from '../components/run-controls.js';
import { dateAndTime } from '../format.js';
import { useGames } from '../games/games.js';
import './studies.css';

interface StudyPageProps<Kind extends 'experiments' | 'searches'> {
  kind: Kind;
  title: (run: Runs[Kind], gameTitle: string) => string;
  /** The findings, once there are any. */
  children: (run: Runs[Kind]) => ComponentChildren;
}

/** The page of the experiment or search that the address names. */
export function StudyPage<Kind extends 'experiments' | 'searches'>(
  props: StudyPageProps<Kind>,
): VNode {
  const { kind, title, children } = props;
  const { titleOf } = useGames();
  const loading = useRun(kind, useRoute().params.id!);
  const lead = (run: Runs[Kind]): VNode => (
    <>
      {titleOf(run.game)} · {dateAndTime(run.createdAt)} · Seed <bdi>{run.seed}</bdi>
    </>
  );
  const another = (run: Runs[Kind]): VNode | false =>
    linkToken() === null && (
      <a class="button" href={`/${kind}/new?game=${run.game}`}>
        New {run.kind}
      </a>
    );
  return (
    <Loaded from={loading}>
      {(run) => (
        <Page title={title(run, titleOf(run.game))} lead={lead(run)} actions={another(run)}>
          <RunControls kind={kind} run={run} onChange={loading.reload} />
          {run.warnings.map((warning) => (
            <p key={warning} class="note" role="note">
              <strong>Warning.</strong> {warning}
            </p>
          ))}
          {!hasEnded(run) && (
            <Empty>The answer will appear here. You can leave and come back.</Empty>
          )}
          <p class="visually-hidden" role="status">
            {run.result && 'The answer is ready.'}
          </p>
          {children(run)}
        </Page>
      )}
    </Loaded>
  );
}

import './studies.css';
import type { ComponentChildren, VNode } from 'preact';
import { hasEnded, type Runs } from '../api/api.js';
import { linkToken } from '../api/credentials.js';
import { Empty } from '../components/feedback.js';
import { Page } from '../components/page.js';
import { RunControls } from '../components/run-controls.js';
import { dateAndTime } from '../format.js';
import { gameTitle } from '../games/games.js';

interface StudyPageProps<Kind extends 'experiments' | 'searches'> {
  kind: Kind;
  run: Runs[Kind];
  reload: () => void;
  title: string;
  /** The findings, once there are any. */
  children: ComponentChildren;
}

/** What the pages of an experiment and of a search share. */
export function StudyPage<Kind extends 'experiments' | 'searches'>(
  props: StudyPageProps<Kind>,
): VNode {
  const { kind, run, reload, title, children } = props;
  const lead = (
    <>
      {gameTitle(run.game)} · {dateAndTime(run.createdAt)} · Seed <bdi>{run.seed}</bdi>
    </>
  );
  const another = linkToken() === null && (
    <a class="button" href={`/${kind}/new?game=${run.game}`}>
      New {run.kind}
    </a>
  );
  return (
    <Page title={title} lead={lead} actions={another}>
      <RunControls kind={kind} run={run} onChange={reload} />
      {!hasEnded(run) && <Empty>The answer will appear here. You can leave and come back.</Empty>}
      <p class="visually-hidden" role="status">
        {run.result && 'The answer is ready.'}
      </p>
      {children}
    </Page>
  );
}

import type { VNode } from 'preact';
import type { ProgramReference } from '../api/programs.js';
import { CLASSIC } from '../api/sides.js';
import { words } from '../format.js';
import { ProgramName } from './program-name.js';

interface Played {
  playbook?: string | null;
}

/** Such as "the Veteran playbook". */
export function playbookOf({ playbook }: Played): string {
  return `the ${words(playbook ?? CLASSIC)} playbook`;
}

/** Follows a name in a list. A side with none plays CLASSIC. */
export function PlaybookBadge({ of }: { of: Played }): VNode | null {
  if (!of.playbook || of.playbook === CLASSIC) return null;
  return (
    <>
      {' '}
      <span class="badge playbook" title={`Played by ${playbookOf(of)}`}>
        {words(of.playbook)}
      </span>
    </>
  );
}

/** Such as "Played by Kiter (Python, revision 2), over the Classic playbook". */
export function PlayedBy(side: Played & { program?: ProgramReference | null }): VNode {
  return (
    <>
      Played by{' '}
      {side.program && (
        <>
          <ProgramName of={side.program} />, over{' '}
        </>
      )}
      {playbookOf(side)}
    </>
  );
}

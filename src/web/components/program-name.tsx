import type { VNode } from 'preact';
import { languageName, type ProgramReference } from '../api/programs.js';

/** Such as "Kiter (Python, revision 2)". */
export function ProgramName({ of }: { of: ProgramReference }): VNode {
  const version = of.revision ? `revision ${of.revision}` : 'not saved';
  return (
    <>
      <bdi>{of.name}</bdi> ({languageName(of.language)}, {version})
    </>
  );
}

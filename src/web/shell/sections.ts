import type { Viewer } from '../api/viewer.js';

export const managers = ({ mayManage }: Viewer): boolean => mayManage;
export const readersOfSaved = ({ mayReadSaved }: Viewer): boolean => mayReadSaved;
export const savers = ({ maySave }: Viewer): boolean => maySave;

interface Section {
  href: string;
  label: string;
  /** Left out, anyone. */
  allows?: (viewer: Viewer) => boolean;
}

const section = (label: string, allows?: Section['allows']): Section => ({
  href: `/${label.toLowerCase()}`,
  label,
  allows,
});

/** The header's links: those in its bar, and those under "More". */
export function sectionsFor(viewer: Viewer): Record<'main' | 'more', Section[]> {
  const allowed = (sections: Section[]): Section[] =>
    sections.filter(({ allows }) => allows?.(viewer) ?? true);
  // A user competes in leagues, and its name needs the room.
  const contests = [section('Leaderboards'), section('Tournaments')];
  return {
    main: allowed([
      section('Leagues', readersOfSaved),
      ...['Play', 'Bots', 'Teams', 'Programs', 'Matches'].map((label) => section(label)),
      ...(viewer.user ? [] : contests),
      section('Experiments'),
      section('Searches'),
    ]),
    more: allowed([
      ...(viewer.user ? contests : []),
      ...['Characters', 'Classes', 'Abilities', 'Parts'].map((label) =>
        section(label, readersOfSaved),
      ),
      ...['Users', 'Keys', 'Webhooks'].map((label) => section(label, managers)),
      { href: '/graphql', label: 'API' },
    ]),
  };
}

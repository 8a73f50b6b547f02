import type { VNode } from 'preact';

/** Lines in a square of 24. */
const ICONS = {
  sword: 'M20 4h-4l-8 9 3 3 9-8zM6 11l7 7M9 15l-5 5',
  axe: 'M12 3v18M12 7Q8 7 6 4q-4 5 0 10 2-3 6-3t6 3q4-5 0-10-2 3-6 3',
  hat: 'M3 19h18M6 19l6-15 6 15M8 15h8',
  star: 'm12 3 2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z',
  skull: 'M8 20v-3a7.5 7.5 0 1 1 8 0v3zM9 11v1M15 11v1M12 17v3',
  leaf: 'M4 20 15 9M7 17C2 9 11 4 20 4c0 9-5 18-13 13',
  drop: 'M12 3c3 5 6 8 6 12a6 6 0 0 1-12 0c0-4 3-7 6-12z',
  note: 'M9 17V6l10-2v11M9 17a2.5 2.5 0 1 1 0-.1M19 15a2.5 2.5 0 1 1 0-.1',
  bow: 'M6 4q14 0 14 14zM5 19 20 4m-4 0h4v4',
  flame: 'M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0q0-3 2-5 1 2 2 2 0-5 2-9z',
  grave: 'M4 20h16M7 20V9a5 5 0 0 1 10 0v11M12 9v6m-2.5-4h5',
  shield: 'm12 3 7 3v6q0 6-7 9-7-3-7-9V6z',
  heart: 'M12 20 5 13a4.6 4.6 0 0 1 7-6 4.6 4.6 0 0 1 7 6z',
  fangs: 'M4 7q8 4 16 0M6 8l2 10 3-9M18 8l-2 10-3-9',
  spiral: 'M12 12a1.5 1.5 0 0 1 3 0 3.5 3.5 0 0 1-7 0 5.5 5.5 0 0 1 11 0 7.5 7.5 0 0 1-15 0',
  up: 'M12 20V5m-6 6 6-6 6 6',
  down: 'M12 4v15m-6-6 6 6 6-6',
};

export type IconName = keyof typeof ICONS;

const CLASS_ICONS = new Map<string, IconName>([
  ['Fighter', 'sword'],
  ['Berserker', 'axe'],
  ['Mage', 'hat'],
  ['ArchMage', 'star'],
  ['Necromancer', 'skull'],
  ['Ranger', 'leaf'],
  ['Assassin', 'drop'],
  ['Bard', 'note'],
  ['Archer', 'bow'],
]);

/** A user's own class gets a shield. */
export function iconOfClass(name: string | null | undefined): IconName {
  return CLASS_ICONS.get(name ?? '') ?? 'shield';
}

/** Drawn round the origin. */
export function Icon({ name, scale = 1 }: { name: IconName; scale?: number }): VNode {
  return (
    <path
      class={`rpg-icon ${name}`}
      d={ICONS[name]}
      transform={`scale(${scale}) translate(-12 -12)`}
    />
  );
}

import type { VNode } from 'preact';
import type { SummaryProps } from '../../editor/game-editor.js';
import { count, words } from '../../format.js';
import {
  abilityNamesOf,
  characterOf,
  CLASS_STATS,
  classNameOf,
  classOf,
  type Member,
  type Party,
  type RpgKit,
} from './editor-kit.js';
import { Icon, iconOfClass } from './stage/icons.js';
import './editor.css';

/** Members of one class in one row share a card. */
export function PartySummary({ kit, value }: SummaryProps<Party, RpgKit>): VNode {
  const groups = new Map<string, Member[]>();
  for (const member of value.members ?? []) {
    const key = `${classOf(kit, member)?.id ?? ''} ${member.row ?? 'FRONT'}`;
    groups.set(key, [...(groups.get(key) ?? []), member]);
  }
  return (
    <ul class="class-cards">
      {[...groups].map(([key, members]) => {
        const member = members[0]!;
        const times = members.length > 1 ? ` ×${members.length}` : '';
        const notes = [
          ...members.flatMap((one) => one.name ?? characterOf(kit, one)?.name ?? []),
          ...(member.row && member.row !== 'FRONT' ? [`${words(member.row)} row`] : []),
        ];
        return (
          <li key={key} class="class-card">
            <ClassCard kit={kit} member={member} title={classNameOf(kit, member) + times} />
            {notes.length > 0 && <bdi class="class-notes">{notes.join(', ')}</bdi>}
          </li>
        );
      })}
    </ul>
  );
}

/** What one member costs and can do. */
export function ClassCard({
  kit,
  member,
  title,
}: {
  kit: RpgKit;
  member: Member;
  title: string;
}): VNode {
  const design = classOf(kit, member);
  if (!design) return <bdi class="class-title">{title}</bdi>;
  return (
    <>
      <bdi class="class-title">{title}</bdi>{' '}
      <svg class="class-icon" viewBox="-16 -16 32 32" aria-hidden>
        <Icon name={iconOfClass(design.name)} />
      </svg>
      <span class="gold">{`${count(design.cost)} gold `}</span>
      <bdi class="class-abilities">{`${abilityNamesOf(kit, design)} `}</bdi>
      <span class="class-stats muted">
        {CLASS_STATS.filter((stat) => design[stat] > 0).map((stat) => (
          <span key={stat}>{`${count(design[stat])} ${stat} `}</span>
        ))}
      </span>
    </>
  );
}

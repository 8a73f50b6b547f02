import './editor.css';
import type { VNode } from 'preact';
import { count, words } from '../../format.js';
import type { SummaryProps } from '../editor.js';
import {
  characterOf,
  classNameOf,
  classOf,
  type Member,
  type Party,
  type RpgKit,
} from './editor-kit.js';

const STATS = ['health', 'strength', 'intelligence', 'mana'] as const;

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
  const meaningOf = (ability: string): string | undefined =>
    kit.abilities.find(({ name }) => name === ability)?.description;
  return (
    <>
      <span class="class-title">
        <bdi>{title}</bdi>{' '}
        <span class="gold">
          {count(design.cost)}
          <span class="visually-hidden"> gold</span>
        </span>
      </span>
      <span class="class-abilities" title={design.abilities.map(meaningOf).join(' ')}>
        {design.abilities.map(words).join(', ')}
      </span>
      <span class="class-stats muted">
        {STATS.filter((stat) => design[stat] > 0).map((stat) => (
          <span key={stat}>{`${count(design[stat])} ${stat} `}</span>
        ))}
      </span>
    </>
  );
}

import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import { SelectField, type Option } from '../../components/fields.js';
import { useBuildable } from '../../editor/building-for.js';
import type { FieldsProps } from '../../editor/game-editor.js';
import { Glossary } from '../../editor/glossary.js';
import { MemberList } from '../../editor/member-list.js';
import {
  characterOf,
  classNameOf,
  classOf,
  type Member,
  type Party,
  type RpgKit,
} from './editor-kit.js';
import { ClassCard } from './editor-summary.js';

const ROWS: Option<Schemas['Row']>[] = [
  { value: 'FRONT', label: 'Front' },
  { value: 'MIDDLE', label: 'Middle' },
  { value: 'BACK', label: 'Back' },
];

export function PartyFields({
  kit,
  path,
  rules,
  value,
  onChange,
}: FieldsProps<Party, RpgKit>): VNode {
  const members = value.members ?? [];
  const inUse = new Set(useBuildable(kit.classes).flatMap(({ abilityIds }) => abilityIds));
  const customAbilities = kit.customAbilities.filter(({ id }) => inUse.has(id));
  const setMembers = (changed: Member[]): void => onChange({ ...value, members: changed });
  return (
    <>
      <Recruits
        kit={kit}
        rules={rules}
        members={members}
        onRecruit={(member) => setMembers([...members, member])}
      />
      {members.length === 0 && <p class="muted">Nobody has joined yet. Press a card to recruit.</p>}
      <MemberList
        path={`${path}.members`}
        noun="Member"
        value={members}
        onChange={setMembers}
        nameOf={(member) => characterOf(kit, member)?.name ?? classNameOf(kit, member)}
      >
        {({ path: own, member, change }) => (
          <>
            {rules?.formation !== false && (
              <SelectField
                path={`${own}.row`}
                label="Row"
                options={ROWS}
                value={member.row ?? 'FRONT'}
                onChange={(row) => change({ row })}
              />
            )}
            <p class="member-class">
              <bdi>{classNameOf(kit, member)}</bdi>{' '}
              <span class="gold">{classOf(kit, member)?.cost.toLocaleString('en')}</span>
            </p>
          </>
        )}
      </MemberList>
      <Glossary title="What the abilities do" terms={kit.abilities} usersTerms={customAbilities} />
    </>
  );
}

interface RecruitsProps extends Pick<FieldsProps<Party, RpgKit>, 'kit' | 'rules'> {
  members: readonly Member[];
  onRecruit: (member: Member) => void;
}

function Recruits({ kit, rules, members, onRecruit }: RecruitsProps): VNode {
  const hired = (id: string): number =>
    members.filter((one) => (one.class ?? one.characterId) === id).length;
  // A league's rules may list the classes that play.
  const pool = (rules as { classes?: string[] | null } | undefined)?.classes;
  const isAllowed = (member: Member): boolean =>
    pool?.some((key) => key.toLowerCase() === classOf(kit, member)?.id.toLowerCase()) ?? true;
  const offers = [
    ...useBuildable(kit.classes).map(({ id, name }) => ({ id, name, member: { class: id } })),
    ...useBuildable(kit.characters).map(({ id, name }) => ({
      id,
      name,
      member: { characterId: id },
    })),
  ].filter(({ member }) => isAllowed(member));
  return (
    <div class="class-cards" role="group" aria-label="Recruits">
      {offers.map(({ id, name, member }) => (
        <button key={id} type="button" class="class-card" onClick={() => onRecruit(member)}>
          <span class="visually-hidden">Recruit </span>
          <ClassCard kit={kit} member={member} title={name} />
          {hired(id) > 0 && (
            <span class="class-count">
              {hired(id)}
              <span class="visually-hidden"> in the team</span>
            </span>
          )}
        </button>
      ))}
    </div>
  );
}

import type { VNode } from 'preact';
import { api, unwrap } from '../../api/api.js';
import { ANY_PLAYBOOK } from '../../api/leagues.js';
import { CLASSIC, type Rules } from '../../api/sides.js';
import { useDraft } from '../../components/draft.js';
import { SelectField } from '../../components/fields.js';
import { Form, GroupFault } from '../../components/form.js';
import { useOnward } from '../../components/navigation.js';
import { RuleFields, RulesEditor } from '../../components/rules-editor.js';
import { words } from '../../format.js';
import { WorkshopPage } from '../../workshop/game-page.js';
import type { Workshop } from '../../workshop/workshop.js';
import { gistOf } from '../common/league-terms.js';
import { addressIn } from '../common/league-view.js';
import { SettingsFields, type Settings } from './settings-fields.js';
import '../leagues.css';

const FIRST_SETTINGS: Settings = {
  name: '',
  opensAt: null,
  closesAt: null,
  joinLimit: 100,
  finalFormat: 'SINGLE_ELIMINATION',
  // Seven pairings fit into a lesson.
  finalSize: 8,
  finalMatchesPerPairing: 2,
};

export function NewLeaguePage(): VNode {
  return (
    <WorkshopPage
      title="New league"
      lead="You can change everything later, except the game, its rules and its playbook."
      GameForm={LeagueForm}
    />
  );
}

function LeagueForm({ workshop: { game, catalogue, editor } }: { workshop: Workshop }): VNode {
  const goOn = useOnward();
  const fair = catalogue.leagueRules as Rules;
  const settings = useDraft(`league ${game}`, () => FIRST_SETTINGS);
  const chosen = useDraft(`league rules ${game}`, () => ({ rules: fair }));
  const play = useDraft(`league playbook ${game}`, () => ({ playbook: CLASSIC }));
  // A rule that is left out takes its fair value, so here that is its default.
  const rules = catalogue.rules.map((rule) =>
    rule.name in fair
      ? { ...rule, default: fair[rule.name], description: gistOf(rule.description) }
      : rule,
  );
  const isMain = ({ name }: { name: string }): boolean =>
    name in fair || (editor.mainRules?.includes(name) ?? true);
  const fields = { path: `game.${game}.rules`, ...chosen.bind('rules') };
  const create = async (): Promise<void> => {
    const input = Object.keys(chosen.draft.rules).length > 0 ? chosen.draft : {};
    const body = { ...settings.draft, game: { [game]: { ...input, ...play.draft } } };
    const league = await unwrap(api.POST('/v1/leagues', { body }));
    settings.forget();
    goOn(addressIn(league, 'class'), true);
  };
  return (
    <Form onSubmit={create} submitLabel="Make the league">
      <SettingsFields bind={settings.bind} />
      <section class="card stack" aria-label="Rules">
        <h2>Rules</h2>
        <p class="muted">
          They are the same for everyone, and start at values that make a fair game.
        </p>
        <div class="fields">
          <RuleFields {...fields} rules={rules.filter(isMain)} />
          {catalogue.playbooks.length > 1 && (
            <SelectField
              path={`game.${game}.playbook`}
              label="Playbook"
              hint="It plays whoever a program gives no order. With Classic, the ladder rewards the students' own code; with Veteran, an empty program is hard to beat."
              options={[
                ...catalogue.playbooks.map(({ name }) => ({
                  value: name,
                  label: `${words(name)} for all`,
                })),
                { value: ANY_PLAYBOOK, label: 'Each entry chooses' },
              ]}
              {...play.bind('playbook')}
            />
          )}
        </div>
        {rules.every(isMain) && <GroupFault path={fields.path} />}
      </section>
      <RulesEditor {...fields} title="More rules" rules={rules.filter((rule) => !isMain(rule))} />
    </Form>
  );
}

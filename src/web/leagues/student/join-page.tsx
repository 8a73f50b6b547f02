import type { VNode } from 'preact';
import { useLocation, useRoute } from 'preact-iso';
import { useState } from 'preact/hooks';
import { anonymousApi, api, unwrap, type Schemas } from '../../api/api.js';
import { signIn } from '../../api/credentials.js';
import { useLoad } from '../../api/hooks.js';
import { listLeagues } from '../../api/leagues.js';
import { hasCode } from '../../api/programs.js';
import { currentViewer } from '../../api/viewer.js';
import { Loaded } from '../../components/feedback.js';
import { TextField } from '../../components/fields.js';
import { Form } from '../../components/form.js';
import { useOnward } from '../../components/navigation.js';
import { Page } from '../../components/page.js';
import { ReplacementNote } from '../../components/replacement-note.js';
import { entryOf } from '../../games/games.js';

type Invitation = Schemas['LeagueInvitation'];

export function JoinPage(): VNode {
  const { code } = useRoute().params;
  return code ? <Invited key={code} joinCode={code} /> : <CodeForm />;
}

function CodeForm({ wrong }: { wrong?: string }): VNode {
  const { route } = useLocation();
  const [code, setCode] = useState(wrong ?? '');
  const open = (): Promise<void> => {
    if (code.trim() === '') return Promise.reject(new Error('Type the code that you were given.'));
    route(`/join/${encodeURIComponent(code.trim())}`);
    return Promise.resolve();
  };
  return (
    <Page title="Join a league">
      <div class="card narrow stack">
        {wrong !== undefined && (
          <p class="note error" role="alert">
            No league has this code. Check it, or ask your teacher: it may have been replaced or
            turned off.
          </p>
        )}
        <Form onSubmit={open} submitLabel="Continue">
          <TextField path="joinCode" label="Join code" value={code} onChange={setCode} />
        </Form>
      </div>
    </Page>
  );
}

function Invited({ joinCode }: { joinCode: string }): VNode {
  const { user } = currentViewer();
  const loading = useLoad(
    async (signal) => {
      const request = { params: { path: { joinCode } }, signal };
      const invitation = await unwrap(anonymousApi.GET('/v1/join-codes/{joinCode}', request));
      const own = user ? await listLeagues({}, signal) : [];
      return { invitation, isMember: own.some(({ id }) => id === invitation.leagueId) };
    },
    [joinCode],
  );
  const { value, error } = loading;
  if (hasCode(error, 'NOT_FOUND') || hasCode(error, 'INVALID_INPUT')) {
    return <CodeForm wrong={joinCode} />;
  }
  return (
    <Page
      title={value ? `Join ${value.invitation.name}` : 'Join a league'}
      lead={value && `A league of ${entryOf(value.invitation.game).title}`}
    >
      <Loaded from={loading}>{(found) => <JoinForm joinCode={joinCode} {...found} />}</Loaded>
    </Page>
  );
}

interface JoinFormProps {
  joinCode: string;
  invitation: Invitation;
  isMember: boolean;
}

function JoinForm({ joinCode, invitation, isMember }: JoinFormProps): VNode {
  const { user } = currentViewer();
  const goOn = useOnward();
  const [isNewcomer, setNewcomer] = useState(user === null);
  const [name, setName] = useState('');
  const address = `/leagues/${invitation.leagueId}`;
  const joinAsOneself = async (): Promise<void> => {
    if (!isMember) await unwrap(api.POST('/v1/leagues/join', { body: { joinCode } }));
    goOn(address, true);
  };
  const joinAnew = async (): Promise<void> => {
    const request = { body: { joinCode, name: name.trim() } };
    const { token } = await unwrap(anonymousApi.POST('/v1/leagues/join', request));
    signIn(token!, address);
    // Until the next page has loaded, a second press must not make a second person.
    await new Promise(() => undefined);
  };
  if (user && !isNewcomer) {
    return (
      <div class="card narrow">
        <Form
          onSubmit={joinAsOneself}
          submitLabel={isMember ? 'Go to the league' : 'Join'}
          actions={
            <button type="button" onClick={() => setNewcomer(true)}>
              I am someone else
            </button>
          }
        >
          <p>
            You are signed in as <bdi>{user.name}</bdi>
            {isMember && ', and are in this league already'}.
          </p>
        </Form>
      </div>
    );
  }
  return (
    <div class="card narrow">
      <Form onSubmit={joinAnew} submitLabel="Join">
        {invitation.isFull && (
          <p class="note error">This code admits nobody more. Tell your teacher.</p>
        )}
        <ReplacementNote />
        <TextField
          path="name"
          label="Your name"
          hint="Your teacher and your classmates see it."
          value={name}
          onChange={setName}
        />
        <p class="muted">
          Joined before, on another device? Ask your teacher for a sign-in link instead, or you
          would start again as a second person.
        </p>
      </Form>
    </div>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api, ScrimmageError, unwrap } from '../api/api.js';
import {
  isUserToken,
  linkToken,
  signOut,
  storeCredential,
  storedCredential,
} from '../api/credentials.js';
import { Empty } from '../components/feedback.js';
import { CheckField, Field } from '../components/fields.js';
import { Form } from '../components/form.js';
import { Page } from '../components/page.js';

/** What an HTTP header can carry. */
const KEY_FORM = /^[\x20-\x7e]+$/;

const BAD_LINK = 'This link is wrong or has been revoked.';

/** Speaks to the visitor of another site, who may never have heard of keys. */
export function EmbedRefusal(): VNode {
  return (
    <>
      <h1 class="visually-hidden">This match cannot be shown</h1>
      <Empty>
        {linkToken() === null ? 'This match is not public.' : BAD_LINK} Whoever put it here can make
        a public link to it.
      </Empty>
      <a class="embed-credit" href={location.pathname.replace('/embed', '')} target="_blank">
        Open in Scrimmage
      </a>
    </>
  );
}

/** What stands in place of a page that the server would not give. */
export function Refusal(): VNode {
  return linkToken() === null && isUserToken(storedCredential()) ? <SignInEnded /> : <KeyPrompt />;
}

function SignInEnded(): VNode {
  return (
    <Page title="You have been signed out" lead="Your sign-in has expired, or has been ended.">
      <div class="card narrow stack">
        <p>
          Ask your teacher for a new sign-in link, which leads back to all that you have saved. Open
          it in this tab, and your unsaved work is there too.
        </p>
        <div class="row">
          <button type="button" onClick={signOut}>
            Start afresh as someone else
          </button>
        </div>
      </div>
    </Page>
  );
}

function KeyPrompt(): VNode {
  const [key, setKey] = useState('');
  const [isRemembered, setRemembered] = useState(false);
  const enter = async (): Promise<void> => {
    await check(key.trim());
    storeCredential(key.trim(), isRemembered);
    const address = new URL(location.href);
    address.searchParams.delete('token');
    history.replaceState(history.state, '', address);
    location.reload();
  };
  const lead =
    linkToken() === null
      ? 'Ask whoever runs this server for one.'
      : `${BAD_LINK} With a key, you can still see its page.`;
  return (
    <Page title="This server needs a key" lead={lead}>
      <div class="card narrow">
        <Form onSubmit={enter} submitLabel="Continue">
          <Field path="key" label="API key">
            {(attributes) => (
              <input
                {...attributes}
                type="password"
                autocomplete="current-password"
                value={key}
                onInput={(event) => setKey(event.currentTarget.value)}
              />
            )}
          </Field>
          <CheckField
            path="remember"
            label="Remember it in this browser"
            hint="Otherwise it is forgotten when this tab closes."
            value={isRemembered}
            onChange={setRemembered}
          />
        </Form>
      </div>
      <p>
        A student needs no key. Open the sign-in link from your teacher, or{' '}
        <a href="/join">join with a code</a>.
      </p>
    </Page>
  );
}

async function check(key: string): Promise<void> {
  if (KEY_FORM.test(key)) {
    // Every scope may list the games.
    const answer = api.GET('/v1/games', { headers: { Authorization: `Bearer ${key}` } });
    if ((await answer).response.status !== 401) {
      await unwrap(answer);
      return;
    }
  }
  const detail = 'The server does not know this key.';
  const errors = [{ path: 'key', message: detail }];
  throw new ScrimmageError({ status: 401, code: 'UNAUTHENTICATED', detail, errors });
}

// Who gets in at each entrance. rivals.spec.ts has what they find there.
import { DEFAULT_WORKSPACE_ID } from '../../src/platform/caller.js';
import { newId } from '../../src/platform/ids.js';
import { useDeployment } from '../support/deployment.js';
import {
  ENTRANCES,
  furnish,
  furnishUser,
  make,
  samplesOf,
  tidyAfter,
  USERS_KINDS,
  usesUpTarget,
  withOneIdOpen,
  type Entrance,
} from '../support/operations/call.js';
import { ROOT_FIELDS, ROUTES, SHALLOW } from '../support/operations/contracts.js';
import { FEEDS, openFeed, readThrough } from '../support/operations/feeds.js';
import {
  HOLDERS,
  KINDS,
  PUBLIC_ROUTES,
  RUN_KINDS,
  type Holder,
  type Ids,
} from '../support/operations/table.js';
import { holdRun } from '../support/planted-runs.js';
import { holdSocket } from '../support/socket-client.js';
import { newUser } from '../support/users.js';
import { ADMIN_KEY, newWorkspace, type Workspace } from '../support/workspaces.js';

const deployment = useDeployment({
  ADMIN_KEY,
  WEBHOOK_ALLOW_LIST: '127.0.0.1',
  USER_REQUESTS_PER_MINUTE: '60000',
});
const { api } = deployment;
const admin = api.withKey(ADMIN_KEY);
const keys = { ADMIN: ADMIN_KEY } as Record<Holder, string>;
let leagueLink: string;
/** What no longer lets anyone in, or never did. */
let deadKeys: Record<string, string | undefined>;
/** The admin key's things; the same with the SUBMIT key's runs; the user's; another workspace's. */
let ours: Ids, submitted: Ids, users: Ids, theirs: Ids;
let stranger: Workspace;

const newToken = () => admin.post(`/v1/users/${users.users}/tokens`, {});

/** The ways in which a token ends. */
const ENDINGS = {
  expired: (id: string) =>
    deployment.database.sql(
      `UPDATE user_tokens SET "expiresAt" = ${Date.now() - 1000} WHERE id = '${id}'`,
    ),
  revoked: (id: string) => admin.delete(`/v1/users/${users.users}/tokens/${id}`),
};

beforeAll(async () => {
  // Ours is the default workspace, so that the admin key sees the same things as the others.
  for (const scope of ['READ', 'SUBMIT', 'MANAGE'] as const) {
    keys[scope] = (await admin.post('/v1/keys', { scopes: [scope] })).secret;
  }
  stranger = await newWorkspace(api);
  [ours, theirs] = await Promise.all([
    furnish(admin, DEFAULT_WORKSPACE_ID),
    furnish(stranger.api, stranger.id),
  ]);
  keys.LINK = await linkTo('matches', ours.matches!);
  leagueLink = await linkTo('leagues', ours.leagues!);
  submitted = { ...ours };
  for (const kind of RUN_KINDS) submitted[kind] = await make(api.withKey(keys.SUBMIT), kind, ours);

  const user = await newUser(admin);
  keys.USER = user.token;
  await admin.post(`/v1/leagues/${ours.leagues}/members`, { userIds: [user.id] });
  users = await furnishUser(user.api, { ...ours, opponent: ours.users! });

  const deleted = await newUser(admin);
  await admin.delete(`/v1/users/${deleted.id}`);
  deadKeys = { none: undefined, wrong: 'scrim_key_wrong', deleted: deleted.token };
  for (const [how, end] of Object.entries(ENDINGS)) {
    const { id, token } = await newToken();
    await end(id);
    deadKeys[how] = token;
  }
});

async function linkTo(kind: string, id: string): Promise<string> {
  return (await admin.post(`/v1/${kind}/${id}/share`)).token;
}

/** Things that the holder should reach, with a target of its own if the call may use that up. */
async function idsFor(entrance: Entrance, holder: Holder): Promise<Ids> {
  const ids = holder === 'USER' ? users : submitted;
  if (!usesUpTarget(entrance)) return ids;
  const kind = entrance.target!;
  const maker = holder === 'USER' && USERS_KINDS.includes(kind) ? api.withKey(keys.USER) : admin;
  return {
    ...ids,
    [kind]: await make(maker, kind, kind === 'leagues' ? { ...ours, users: ids.users! } : ids),
  };
}

async function keysFor({ target, effect }: Entrance, holder: Holder, ids: Ids): Promise<string[]> {
  if (effect === 'ends its token') return [(await newToken()).token];
  if (holder !== 'LINK') return [keys[holder]];
  return target ? [await linkTo(target, ids[target]!)] : [keys.LINK, leagueLink];
}

const each = <Item>(items: Item[], check: (item: Item) => Promise<void>) =>
  Promise.all(items.map(check));

test('the table has every route and every GraphQL operation', () => {
  const covered = new Set([...PUBLIC_ROUTES, ...ENTRANCES.map(({ name }) => name)]);

  expect([...covered].sort()).toEqual([...ROUTES.keys(), ...ROOT_FIELDS.keys()].sort());
});

describe.each(ENTRANCES)('$name', (entrance) => {
  const { allows, target, call } = entrance;

  it('refuses no key, a wrong key, a token that has ended and each that is too weak', async () => {
    const [request] = samplesOf(entrance, ours);
    const expectCode =
      (code: string) =>
      async ([who, key]: [string, string | undefined]) =>
        expect([who, (await call(api, key, request!, SHALLOW)).code]).toEqual([who, code]);
    const weak = HOLDERS.filter((holder) => !allows.includes(holder)).map(
      (holder): [string, string] => [holder, keys[holder]],
    );
    if (!allows.includes('LINK')) weak.push(["a league's link", leagueLink]);

    await each(Object.entries(deadKeys), expectCode('UNAUTHENTICATED'));
    await each(weak, expectCode('FORBIDDEN'));
  });

  it('serves the others, and shows them nothing foreign', async () => {
    await each(allows, async (holder) => {
      const ids = await idsFor(entrance, holder);
      const requests = samplesOf(entrance, ids).slice(0, holder === allows[0] ? undefined : 1);
      for (const key of await keysFor(entrance, holder, ids)) {
        await each(requests, async (request) => {
          const { code, text } = await call(api, key, request);

          // A run that has ended cannot be steered, which only a caller who may see it is told.
          expect(`${holder} ${code} ${text}`).toMatch(/^\w+ (OK|WRONG_STATUS) /);
          const foreign = Object.values(theirs).filter((id) => text.includes(id));
          if (holder !== 'ADMIN') expect(foreign).toEqual([]);
        });
      }
    });
    await tidyAfter(entrance, admin, ours);
  });

  it("treats another workspace's id as one that does not exist", async () => {
    const unknownId = newId();
    const key = allows.includes('USER') && !allows.includes('MANAGE') ? keys.USER : keys.MANAGE;
    const ids = key === keys.USER ? { ...ours, entry: users.entry! } : ours;
    const places = samplesOf(entrance, ids).flatMap((request) => [...withOneIdOpen(request, ids)]);
    await each(places, async ({ kind, fill }) => {
      const foreign = await call(api, key, fill(theirs[kind]!), SHALLOW);
      const unknown = await call(api, key, fill(unknownId), SHALLOW);

      expect(foreign.text.replaceAll(theirs[kind]!, unknownId)).toBe(unknown.text);
      // A filter finds nothing, and a validation lists the id among the faults.
      expect(foreign.text).toMatch(
        target === 'workspaces'
          ? /FORBIDDEN/
          : /NOT_FOUND|INVALID_INPUT|"items":\[\]|"valid":false/,
      );
    });
  });

  if (target && RUN_KINDS.has(target)) {
    it("hides a run from another SUBMIT key, and from another run's link", async () => {
      const request = { ...samplesOf(entrance, ours)[0], id: users[target] };
      const others = allows.filter((holder) => holder === 'SUBMIT' || holder === 'LINK');

      await each([...others.map((holder) => keys[holder]), stranger.keys.MANAGE], async (key) =>
        expect((await call(api, key, request, SHALLOW)).code).toBe('NOT_FOUND'),
      );
    });
  }
});

describe.each(Object.entries(ENDINGS))('once a token has %s', (_how, end) => {
  test('each open feed ends in place of its next message', async () => {
    const { id, token } = await newToken();
    const held = { ...users };
    for (const kind of RUN_KINDS) {
      held[kind] = await make(api.withKey(token), kind, users);
      await holdRun(deployment, held[kind]);
    }
    const feeds = await Promise.all(
      FEEDS.map((feed) => openFeed(feed, api, token, samplesOf(feed, held)[0]!)),
    );
    for (const { first } of feeds) expect(first).toMatch(/PAUSED|RESET/);

    await end(id);
    for (const kind of RUN_KINDS) await admin.post(`/v1/${kind}/${held[kind]}/cancel`);

    await each(feeds, async ({ messages }) => {
      const rest = await readThrough(messages, 'CANCELLED');
      expect(rest.at(-1)).toContain('UNAUTHENTICATED');
    });
  });

  test('a socket that it opened answers nothing more', async () => {
    const { id, token } = await newToken();
    const socket = await holdSocket(api.origin, token);
    const ask = () =>
      socket
        .iterate({ query: '{ me { id } }' })
        .next()
        .then(
          ({ value }) => value,
          (errors) => ({ errors }),
        );
    expect(await ask()).toEqual({ data: { me: { id: users.users } } });

    await end(id);

    expect(await ask()).toMatchObject({ errors: [{ extensions: { code: 'UNAUTHENTICATED' } }] });
    await socket.dispose();
  });
});

test("the walk left the other workspace's things in place", async () => {
  for (const kind of KINDS.keys()) {
    const thing = (await stranger.api.all(`/v1/${kind}`)).find(({ id }) => id === theirs[kind]);

    expect(thing.revokedAt ?? null).toBeNull();
    expect(thing.updatedAt ?? thing.createdAt).toBe(thing.createdAt);
  }
});

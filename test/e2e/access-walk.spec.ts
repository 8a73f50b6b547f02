import { DEFAULT_WORKSPACE_ID } from '../../src/platform/caller.js';
import { newId } from '../../src/platform/ids.js';
import { useDeployment } from '../support/deployment.js';
import {
  deleteSpareWebhooks,
  ENTRANCES,
  furnish,
  make,
  samplesOf,
  type Entrance,
} from '../support/operations/call.js';
import { ROOT_FIELDS, ROUTES } from '../support/operations/contracts.js';
import {
  HOLDERS,
  KINDS,
  PUBLIC_ROUTES,
  RUN_KINDS,
  type Holder,
  type Ids,
} from '../support/operations/table.js';
import { ADMIN_KEY, newWorkspace, type Workspace } from '../support/workspaces.js';

const { api } = useDeployment({ ADMIN_KEY, WEBHOOK_ALLOW_LIST: '127.0.0.1' });
const admin = api.withKey(ADMIN_KEY);
const keys = { ADMIN: ADMIN_KEY } as Record<Holder, string>;
let ours: Ids;
let theirs: Ids;
let stranger: Workspace;
let userToken: string;

beforeAll(async () => {
  // Ours is the default workspace, so that the admin key sees the same things as the others.
  for (const scope of ['READ', 'SUBMIT', 'MANAGE'] as const) {
    keys[scope] = (await admin.post('/v1/keys', { scopes: [scope] })).secret;
  }
  ours = await furnish(admin, DEFAULT_WORKSPACE_ID);
  ({ token: userToken } = await admin.post(`/v1/users/${ours.users}/tokens`, {}));
  keys.LINK = await linkTo('matches', ours.matches!);
  stranger = await newWorkspace(api);
  theirs = await furnish(stranger.api, stranger.id);
});

afterEach(() => deleteSpareWebhooks(admin, ours));

async function linkTo(kind: string, id: string): Promise<string> {
  return (await admin.post(`/v1/${kind}/${id}/share`)).token;
}

/** A target of its own for one call, which may delete it, and a key that should reach it. */
async function prepare({ target }: Entrance, holder: Holder) {
  if (!target) return { ids: ours, key: keys[holder] };
  const id = await make(RUN_KINDS.has(target) ? api.withKey(keys.SUBMIT) : admin, target, ours);
  return {
    ids: { ...ours, [target]: id },
    key: holder === 'LINK' ? await linkTo(target, id) : keys[holder],
  };
}

/** The request once for each id in it, with that one id left open. */
function* withOneIdOpen(request: object) {
  const text = JSON.stringify(request);
  for (const [kind, id] of Object.entries(ours)) {
    for (const { index } of text.matchAll(new RegExp(id, 'g'))) {
      const fill = (other: string) =>
        JSON.parse(text.slice(0, index) + other + text.slice(index + id.length));
      yield { kind, fill };
    }
  }
}

test('the table has every route and every GraphQL operation', () => {
  const covered = new Set([...PUBLIC_ROUTES, ...ENTRANCES.map(({ name }) => name)]);

  expect([...covered].sort()).toEqual([...ROUTES.keys(), ...ROOT_FIELDS.keys()].sort());
});

describe.each(ENTRANCES)('$name', (entrance) => {
  const { allows, target, call } = entrance;

  it('refuses no key, a wrong key and each that is too weak', async () => {
    const [request] = samplesOf(entrance, ours);
    const codeFor = async (key?: string) => (await call(api, key, request!)).code;

    expect(await codeFor()).toBe('UNAUTHENTICATED');
    expect(await codeFor('scrim_key_wrong')).toBe('UNAUTHENTICATED');
    for (const holder of HOLDERS.filter((each) => !allows.includes(each))) {
      expect([holder, await codeFor(keys[holder])]).toEqual([holder, 'FORBIDDEN']);
    }
  });

  it('serves the others, and shows them nothing foreign', async () => {
    for (const holder of allows) {
      const { ids, key } = await prepare(entrance, holder);
      for (const request of samplesOf(entrance, ids).slice(
        0,
        holder === allows[0] ? undefined : 1,
      )) {
        const { code, text } = await call(api, key, request);

        // A run that has ended cannot be steered, which only a caller who may see it is told.
        expect(`${holder} ${code} ${text}`).toMatch(/^\w+ (OK|WRONG_STATUS) /);
        const foreign = Object.values(theirs).filter((id) => text.includes(id));
        if (holder !== 'ADMIN') expect(foreign).toEqual([]);
      }
    }
  });

  it("treats another workspace's id as one that does not exist", async () => {
    const unknownId = newId();
    const key = allows.length === 0 ? userToken : keys.MANAGE;
    for (const { kind, fill } of samplesOf(entrance, ours).flatMap((request) => [
      ...withOneIdOpen(request),
    ])) {
      const foreign = await call(api, key, fill(theirs[kind]!));
      const unknown = await call(api, key, fill(unknownId));

      expect(foreign.text.replaceAll(theirs[kind]!, unknownId)).toBe(unknown.text);
      // A filter finds nothing, and a validation lists the id among the faults.
      expect(foreign.text).toMatch(
        target === 'workspaces'
          ? /FORBIDDEN/
          : /NOT_FOUND|INVALID_INPUT|"items":\[\]|"valid":false/,
      );
    }
  });

  if (target && RUN_KINDS.has(target)) {
    it("hides a run from another SUBMIT key, and from another run's link", async () => {
      const request = { ...samplesOf(entrance, ours)[0], id: await make(admin, target, ours) };
      for (const holder of allows.filter((each) => each === 'SUBMIT' || each === 'LINK')) {
        expect((await call(api, keys[holder], request)).code).toBe('NOT_FOUND');
      }
      expect((await call(api, stranger.keys.MANAGE, request)).code).toBe('NOT_FOUND');
    });
  }
});

test("the walk left the other workspace's things in place", async () => {
  for (const kind of KINDS.keys()) {
    const thing = (await stranger.api.all(`/v1/${kind}`)).find(({ id }) => id === theirs[kind]);

    expect(thing.revokedAt ?? null).toBeNull();
    expect(thing.updatedAt ?? thing.createdAt).toBe(thing.createdAt);
  }
});

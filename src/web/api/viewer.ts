import { api, ScrimmageError, unwrap, type Schemas } from './api.js';
import { linkToken, storedCredential } from './credentials.js';

/** Who is at the browser, and what the server would let them do. */
export interface Viewer {
  /** `open` is anyone in open mode. `nobody` has no credential that the server takes. */
  kind: 'user' | 'key' | 'open' | 'link' | 'nobody';
  user: { id: string; name: string } | null;
  keyId: string | null;
  isAdmin: boolean;
  mayManage: boolean;
  /** Everything, whoever owns it. */
  mayRead: boolean;
  mayReadSaved: boolean;
  maySubmit: boolean;
  maySave: boolean;
}

type Grant = Schemas['Grant'];

function viewerWith(kind: Viewer['kind'], grants: readonly Grant[] = []): Viewer {
  const holds = (...others: Grant[]): boolean =>
    grants.some((grant) => ['ADMIN', 'MANAGE', ...others].includes(grant));
  return {
    kind,
    user: null,
    keyId: null,
    isAdmin: grants.includes('ADMIN'),
    mayManage: holds(),
    mayRead: holds('READ'),
    mayReadSaved: holds('READ', 'USER'),
    maySubmit: holds('SUBMIT', 'USER'),
    maySave: holds('USER'),
  };
}

const LINK_HOLDER = viewerWith('link');
const NOBODY = viewerWith('nobody');

/** A change of credential loads the arena afresh, so one answer serves every page. */
let holder: Viewer | undefined;

/** Known before any page is drawn. */
export function currentViewer(): Viewer {
  return linkToken() === null ? storedViewer() : LINK_HOLDER;
}

/** Whoever the stored credential names, even at an address that has a link's token. */
export function storedViewer(): Viewer {
  return holder ?? NOBODY;
}

export function isViewerKnown(): boolean {
  return holder !== undefined || linkToken() !== null;
}

export async function loadViewer(): Promise<Viewer> {
  if (!isViewerKnown()) holder = await identify(storedCredential());
  return currentViewer();
}

/** Asks the server who holds this credential. */
export async function identify(credential: string | null): Promise<Viewer> {
  const headers = credential === null ? {} : { Authorization: `Bearer ${credential}` };
  try {
    const { grants, keyId } = await unwrap(api.GET('/v1/caller', { headers }));
    if (grants.includes('USER')) {
      const { id, name } = await unwrap(api.GET('/v1/me', { headers }));
      return { ...viewerWith('user', grants), user: { id, name } };
    }
    if (grants.includes('LINK')) return LINK_HOLDER;
    return { ...viewerWith(credential === null ? 'open' : 'key', grants), keyId: keyId ?? null };
  } catch (error) {
    if (error instanceof ScrimmageError && error.code === 'UNAUTHENTICATED') return NOBODY;
    throw error;
  }
}

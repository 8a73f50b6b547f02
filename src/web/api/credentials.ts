const STORAGE_NAME = 'scrimmage.key';

/** A browser may deny storage, to an embedded page above all. */
function stores(): Storage[] {
  try {
    return [sessionStorage, localStorage];
  } catch {
    return [];
  }
}

function readStores(): string | null {
  return stores().reduce<string | null>((key, store) => key ?? store.getItem(STORAGE_NAME), null);
}

/** Read once, so that a page drawn for one person never sends a request as the next. */
const stored = readStores();

/** An API key or a user's token. */
export function storedCredential(): string | null {
  return stored;
}

export function isUserToken(credential: string | null): boolean {
  return /^scrim_user_[\w-]+$/.test(credential ?? '');
}

/** It takes effect when the arena is next loaded. */
export function storeCredential(credential: string, outlastsTab: boolean): void {
  forgetCredential();
  stores()[outlastsTab ? 1 : 0]?.setItem(STORAGE_NAME, credential);
}

export function forgetCredential(): void {
  for (const store of stores()) store.removeItem(STORAGE_NAME);
}

/** The token outlasts the tab, since a user who joined by code has no other way back in. */
export function signIn(token: string, address = '/'): void {
  storeCredential(token, true);
  if (readStores() !== token) throw new Error('To sign in, let this site store data.');
  location.replace(address);
}

/** The next person at this computer finds neither the token nor a draft. */
export function signOut(): void {
  forgetCredential();
  stores()[0]?.clear();
  location.replace('/');
}

/** Starts afresh when someone signs in or out in another tab, or did since this page was left. */
export function reloadOnNewCredential(): void {
  for (const event of ['storage', 'pageshow']) {
    addEventListener(event, () => {
      if (readStores() !== stored) location.reload();
    });
  }
}

/** The token of a shared link, which reads one run and nothing else. */
export function linkToken(): string | null {
  return new URLSearchParams(location.search).get('token');
}

/** What a request from this address carries, trimmed as a header is. */
export function currentAuthorization(): string | null {
  const credential = linkToken() ?? stored;
  return credential === null ? null : `Bearer ${credential}`.trim();
}

/** An address in the arena that keeps the link's token, if this visit came by one. */
export function withLinkToken(path: string): string {
  const token = linkToken();
  if (token === null) return path;
  return `${path}${path.includes('?') ? '&' : '?'}token=${encodeURIComponent(token)}`;
}

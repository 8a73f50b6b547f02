const STORAGE_NAME = 'scrimmage.key';

/** A browser may deny storage, to an embedded page above all. */
function stores(): Storage[] {
  try {
    return [sessionStorage, localStorage];
  } catch {
    return [];
  }
}

export function storedKey(): string | null {
  return stores().reduce<string | null>((key, store) => key ?? store.getItem(STORAGE_NAME), null);
}

export function storeKey(key: string, outlastsTab: boolean): void {
  forgetKey();
  stores()[outlastsTab ? 1 : 0]?.setItem(STORAGE_NAME, key);
}

export function forgetKey(): void {
  for (const store of stores()) store.removeItem(STORAGE_NAME);
}

/** The token of a shared link, which reads one run and nothing else. */
export function linkToken(): string | null {
  return new URLSearchParams(location.search).get('token');
}

/** What a request from this address carries, trimmed as a header is. */
export function currentAuthorization(): string | null {
  const credential = linkToken() ?? storedKey();
  return credential === null ? null : `Bearer ${credential}`.trim();
}

/** An address in the arena that keeps the link's token, if this visit came by one. */
export function withLinkToken(path: string): string {
  const token = linkToken();
  if (token === null) return path;
  return `${path}${path.includes('?') ? '&' : '?'}token=${encodeURIComponent(token)}`;
}

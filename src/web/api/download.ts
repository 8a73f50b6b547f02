import { unwrap } from './api.js';

const REVOKE_AFTER_MILLISECONDS = 60_000;

/** Saves the answer to a request made with `parseAs: 'blob'`. A plain link could not send the key. */
export async function download(
  request: Promise<{ data?: Blob; error?: unknown; response: Response }>,
  fileName: string,
): Promise<void> {
  saveFile(await unwrap(request), fileName);
}

export function saveFile(content: Blob, fileName: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MILLISECONDS);
}

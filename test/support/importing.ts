import type { ApiClient } from './api-client.js';

/** Imports files as a request's whole body, and finds what they saved. */
export function importer(api: ApiClient) {
  const send = (file: string | Uint8Array, query = '', type = 'text/csv') =>
    api.with({ 'content-type': type }).send('POST', `/v1/entrants/import${query}`, file);
  return {
    send,
    async report(...request: Parameters<typeof send>) {
      const { status, body } = await send(...request);
      if (status !== 200) throw new Error(`The import gave ${status}: ${JSON.stringify(body)}`);
      return body;
    },
    async faults(...request: Parameters<typeof send>): Promise<string[]> {
      const { status, body } = await send(...request);
      expect(status).toBe(400);
      return body.errors.map(({ path, message }: any) => `${path}: ${message}`);
    },
    async saved(name: string, resource = 'teams') {
      return (await api.all(`/v1/${resource}?name=${encodeURIComponent(name)}`))[0];
    },
  };
}

export const warningsOf = ({ warnings }: any): string[] =>
  warnings.map(({ line, message }: any) => `${line}: ${message}`);

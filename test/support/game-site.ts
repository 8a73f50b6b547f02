import { fileURLToPath } from 'node:url';
import { CODE_BLOCKS, requestsIn } from './docs-examples.js';
import { ScrimmageProcess } from './scrimmage-process.js';
import type { SharedServer } from './shared-server.js';

export const GUIDE_BLOCKS = CODE_BLOCKS.filter(({ page }) => page === 'docs/game-site.md');

/** The example site, set up as its guide says, for the enclosing file. */
export function useGameSite(server: SharedServer): { origin: string; leagueId: string } {
  const site = { origin: '', leagueId: '' };
  let backend: ScrimmageProcess | undefined;
  beforeAll(async () => {
    const { path, body } = GUIDE_BLOCKS.flatMap(requestsIn)[0]!;
    const { id, joinCode } = await server.api.post(path, body);
    const command = GUIDE_BLOCKS.find(({ language }) => language === 'sh')!.code;
    const [, variable, script] = /^(\w+)=\S+ node (\S+)$/m.exec(command)!;
    const variables = { SCRIMMAGE_URL: server.api.origin, SCRIMMAGE_KEY: server.key, PORT: '0' };
    const root = fileURLToPath(new URL('../../', import.meta.url));
    backend = new ScrimmageProcess([], { ...variables, [variable!]: joinCode }, root, script);
    site.origin = (await backend.printed(/is at (\S+)\n/))[1]!;
    site.leagueId = id;
  });
  afterAll(() => backend?.end('SIGTERM'));
  return site;
}

import { storeExamples } from '../app/examples.js';
import { operatorIn, type WorkspaceOption } from './access.js';
import { withServices } from './with-services.js';

export async function examples({ workspace }: WorkspaceOption): Promise<void> {
  const stored = await withServices(async (app) =>
    storeExamples(app, await operatorIn(app, workspace)),
  );
  for (const [game, names] of stored) {
    console.log(`${game}: ${names.length > 0 ? `stored ${names.join(', ')}` : 'already there'}.`);
  }
}

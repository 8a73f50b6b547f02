import { storeExamples } from '../app/examples.js';
import { withServices } from './with-services.js';

export async function examples(): Promise<void> {
  for (const [game, names] of await withServices(storeExamples)) {
    console.log(`${game}: ${names.length > 0 ? `stored ${names.join(', ')}` : 'already there'}.`);
  }
}

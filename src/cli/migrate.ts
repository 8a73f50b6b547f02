import { readConfig } from '../platform/config/read-config.js';
import { connect, describeLocation } from '../platform/database/connect.js';
import { migrate as applyMigrations } from '../platform/database/migrate.js';

export async function migrate(): Promise<void> {
  const { database } = readConfig(process.env, 'tool');
  const source = await connect(database, []);
  try {
    for (const name of await applyMigrations(source)) console.log(`Applied ${name}.`);
    console.log(`${describeLocation(database)} is up to date.`);
  } finally {
    await source.destroy();
  }
}

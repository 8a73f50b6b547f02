import { serverAudits } from 'graphql-http';
import { useSharedServer } from '../support/shared-server.js';

const { api } = useSharedServer();
const audits = serverAudits({ url: () => `${api.origin}/graphql` });

test.each(audits.filter(({ name }) => name.startsWith('MUST')))('$id $name', async ({ fn }) => {
  expect(await fn()).toMatchObject({ status: 'ok' });
});

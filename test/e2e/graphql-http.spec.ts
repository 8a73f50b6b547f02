import { serverAudits } from 'graphql-http';
import { useDeployment } from '../support/deployment.js';

const { api } = useDeployment();
const audits = serverAudits({ url: () => `${api.origin}/graphql` });

test.each(audits.filter(({ name }) => name.startsWith('MUST')))('$id $name', async ({ fn }) => {
  expect(await fn()).toMatchObject({ status: 'ok' });
});

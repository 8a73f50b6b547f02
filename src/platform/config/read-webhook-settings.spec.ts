import { readConfig } from './read-config.js';

test('by default, retries begin after 5 seconds and go on for about three days', () => {
  const { retrySeconds } = readConfig({}, 'serve').webhooks;
  expect(retrySeconds[0]).toBe(5);
  expect(Math.round(retrySeconds.reduce((sum, pause) => sum + pause) / 86_400)).toBe(3);
});

test('reads fractions, names, addresses and ranges', () => {
  const variables = {
    WEBHOOK_ALLOW_LIST: 'Frontend, 10.0.0.7 10.1.0.0/16,fd00::7',
    WEBHOOK_RETRY_SECONDS: '0.5,2',
    WEBHOOK_TIMEOUT_SECONDS: '1.5',
  };
  expect(readConfig(variables, 'serve').webhooks).toEqual({
    allowList: ['frontend', '10.0.0.7/32', '10.1.0.0/16', 'fd00::7/128'],
    retrySeconds: [0.5, 2],
    timeoutSeconds: 1.5,
  });
});

test.each([
  ['WEBHOOK_ALLOW_LIST', '10.1'],
  ['WEBHOOK_ALLOW_LIST', '10.0.0.0/33'],
  ['WEBHOOK_ALLOW_LIST', 'frontend:8080'],
  ['WEBHOOK_RETRY_SECONDS', '5,soon'],
  ['WEBHOOK_RETRY_SECONDS', '604801'],
  ['WEBHOOK_RETRY_SECONDS', '1,'.repeat(31)],
  ['WEBHOOK_TIMEOUT_SECONDS', '0'],
])('refuses %s=%s', (name, value) => {
  expect(() => readConfig({ [name]: value }, 'serve')).toThrow(`${name} must`);
});

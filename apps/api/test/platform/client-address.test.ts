import { auditEndpoints, ownAccountEndpoints, sessionEndpoints } from '@tajir/contracts';
import { expect, it } from 'vitest';
import { apiClient } from '../support/api-client';
import { credentialsOf } from '../support/sign-in';
import { useTestServer } from '../support/test-server';

const server = useTestServer({ TRUST_PROXY: '2' });

it.each([
  ['as the outer proxy saw it', '203.0.113.7, 10.0.0.2', '203.0.113.7'],
  ['whatever the visitor wrote before it', '198.51.100.1, 203.0.113.8, 10.0.0.2', '203.0.113.8'],
  ['without a port', '203.0.113.9:51234, 10.0.0.2', '203.0.113.9'],
  ['in IPv6', '[2001:db8::7]:51234, 10.0.0.2', '2001:db8::7'],
  ['as IPv4, where it is that', '::ffff:203.0.113.10, 10.0.0.2', '203.0.113.10'],
  ['from the connection, if the header holds none', 'unknown, 10.0.0.2', '127.0.0.1'],
])('behind two proxies, the address is taken %s', async (_, forwarded, address) => {
  await server.db.deleteFrom('rate_counters').execute();
  const session = await server.nobody.ok(sessionEndpoints.signIn, {
    body: credentialsOf('admin@bank.example'),
    headers: { 'x-forwarded-for': forwarded },
  });
  const counters = await server.db.selectFrom('rate_counters').select('key').execute();
  const admin = apiClient(server.url, session.access_token);
  const devices = await admin.ok(ownAccountEndpoints.listDevices);
  const audit = await admin.ok(auditEndpoints.listAuditEntries);

  expect(devices.data.find(({ isCurrent }) => isCurrent).ipAddress).toBe(address);
  expect(audit.data[0].ipAddress).toBe(address);
  const network = address.replace('::7', ':0:0');
  expect(counters.map(({ key }) => key.split(' ').at(-1))).toContain(network);
});

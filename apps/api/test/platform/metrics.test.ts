import { linkEndpoints } from '@tajir/contracts';
import { randomUUID } from 'node:crypto';
import { afterAll, expect, it } from 'vitest';
import { DELIVERY_JOBS } from '../../src/modules/notifications/delivery-jobs';
import { csvFor } from '../feeds/feed-files';
import { preview } from '../feeds/import-steps';
import { startMailServer } from '../support/mail-server';
import { sendEmail } from '../support/messages';
import { testConfig } from '../support/test-config';
import { POSTGRES_URL } from '../support/test-databases';
import { useTestServer } from '../support/test-server';

const smtp = await startMailServer();
const server = useTestServer({ METRICS_PORT: '0', ...smtp.settings });
afterAll(() => smtp.stop());

/** Each value, by its name and labels. */
async function scrape() {
  const text = await (await fetch(`${server.urls.metrics}/metrics`)).text();
  const samples = [...text.matchAll(/^(\w.*) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
}

it('are off by default, and never on the ports of the apps', async () => {
  expect(testConfig({}).metrics.port).toBeUndefined();
  for (const app of ['merchant', 'back-office']) {
    expect(await (await fetch(`${server.urls[app]}/metrics`)).text()).not.toContain('tajir_');
  }
});

it("count and time requests by their route's pattern, and hold no address", async () => {
  const ids = [randomUUID(), randomUUID()];
  for (const id of ids) await server.nobody.call(linkEndpoints.getLink, { params: { id } });
  await fetch(`${server.url}/api/${ids[0]}`, { method: 'POST' });

  const metrics = await scrape();
  const route = `method="GET",route="/api/invoicing${linkEndpoints.getLink.path.replace('{id}', ':id')}"`;
  expect(metrics).toMatchObject({
    [`tajir_http_requests_total{${route},status="401"}`]: 2,
    [`tajir_http_request_duration_seconds_count{${route}}`]: 2,
    'tajir_http_requests_total{method="POST",route="unknown",status="404"}': 1,
  });
  expect(Object.keys(metrics).join()).not.toContain(ids[0]);
});

it('show what is waiting', async () => {
  await preview(await server.signIn('admin@bank.example'), csvFor('SEEN', [{}]));
  await server.services.jobs.stop();
  await sendEmail(server, 'waiting@shop.example');
  server.advanceClock({ minutes: 10 });

  const metrics = await scrape();
  expect(metrics).toMatchObject({
    tajir_database_up: 1,
    'tajir_imports{status="READY"}': 1,
    'tajir_imports{status="FAILED"}': 0,
    'tajir_messages_waiting{channel="email"}': 1,
    'tajir_messages_waiting{channel="sms"}': 0,
    [`tajir_jobs_due{queue="${DELIVERY_JOBS.email.name}"}`]: 1,
    'tajir_jobs_running{queue="read-import"}': 0,
    tajir_refunds_pending: 0,
    ...(POSTGRES_URL && { 'tajir_pool_connections_max{pool="main"}': 10 }),
  });
  expect(metrics['tajir_messages_oldest_waiting_seconds{channel="email"}']).toBeGreaterThan(599);
});

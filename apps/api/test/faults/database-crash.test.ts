import { importEndpoints, linkEndpoints, systemEndpoints } from '@tajir/contracts';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, inject, it, onTestFinished } from 'vitest';
import { csvFor } from '../feeds/feed-files';
import { preview, rowsFrom } from '../feeds/import-steps';
import { eventually } from '../support/messages';
import { linkRequest } from '../support/payment-steps';
import { CITUS_URL } from '../support/test-databases';
import { openBank } from './bank';
import { dumpAndRestore, HAS_POSTGRES_PROGRAMS, startPrivatePostgres } from './private-postgres';

const USERS = 4;
const PAUSE_MS = 50;

const payerAddress = (user, count) => `payer-${user}-${count}@shop.example`;

/** Users who create and email link after link, and repeat a refused call under its key. */
function startLoad(server) {
  const load = { acknowledged: [], statuses: new Set(), isOver: false };
  onTestFinished(() => void (load.isOver = true));

  async function work(user) {
    for (let count = 0; !load.isOver;) {
      const email = payerAddress(user, count);
      const request = linkRequest(server, { email, notificationType: 'email' });
      const { status } = await server.call(linkEndpoints.createLinks, {
        ...request,
        idempotencyKey: email,
      });
      load.statuses.add(status);
      if (status < 300) count = load.acknowledged.push(email);
      await sleep(PAUSE_MS);
    }
  }
  const users = Promise.all(Array.from({ length: USERS }, (_, user) => work(user)));

  return Object.assign(load, {
    progresses() {
      const wanted = load.acknowledged.length + 2 * USERS;
      return eventually(() => expect(load.acknowledged.length).toBeGreaterThan(wanted));
    },
    end() {
      load.isOver = true;
      return users;
    },
  });
}

// It crashes a plain server of its own, which could not take a copy of a Citus database.
it.runIf(HAS_POSTGRES_PROGRAMS && !CITUS_URL)(
  'answers 503 while PostgreSQL has crashed under load, then goes on with nothing lost or doubled',
  async () => {
    const postgres = await startPrivatePostgres();
    const template = inject('template');
    await dumpAndRestore(template.DATABASE_URL, postgres.url);
    const { db, smtp, serve } = await openBank({ ...template, DATABASE_URL: postgres.url });
    const server = await serve({ JOB_TAKEOVER_SECONDS: '2', METRICS_PORT: '0' });
    const [, metricsUrl] = /"metrics":"(.+?)"/.exec(server.output.stdout);
    const readiness = async () => (await server.call(systemEndpoints.getReadiness)).status;

    const { id } = await preview(server.admin, csvFor('CRASH', [{}, {}, {}]));
    const confirmMail = smtp.hold(payerAddress(0, 0));
    const load = startLoad(server);
    await load.progresses();
    await eventually(() => expect(smtp.mailsTo(payerAddress(0, 0))).toHaveLength(1));

    await postgres.crash();
    // The server now knows that this email has gone, and cannot write that down.
    confirmMail();
    await eventually(() => expect(load.statuses).toContain(503));
    expect(await readiness()).toBe(503);
    expect(await (await fetch(`${metricsUrl}/metrics`)).text()).toContain('tajir_database_up 0');

    await postgres.start();
    await load.progresses();
    await load.end();
    expect(await readiness()).toBe(200);
    expect(load.statuses).toEqual(new Set([201, 503]));

    // The crash has emptied the preview's unlogged table.
    const params = { id };
    await server.admin.ok(importEndpoints.commitImport, { params });
    await eventually(async () => {
      const found = await server.admin.ok(importEndpoints.getImport, { params });
      expect(found).toMatchObject({ status: 'COMMITTED', inserted: 3 });
      expect(found.decidedBy).toContain('admin@bank.example');
      expect(await rowsFrom(db, `SELECT FROM messages WHERE status = 'QUEUED'`)).toEqual([]);
    });

    const payers = load.acknowledged.toSorted();
    const links = await rowsFrom(db, 'SELECT email FROM payment_links');
    expect(links.map(({ email }) => email).toSorted()).toEqual(payers);
    const mailed = smtp.received.flatMap(({ to }) => to).filter((to) => to.startsWith('payer-'));
    expect(mailed.toSorted()).toEqual(payers);
    expect((await server.stop()).status).toBe(0);
  },
);

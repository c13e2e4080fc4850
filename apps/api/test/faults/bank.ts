import { ownAccountEndpoints } from '@tajir/contracts';
import { generate } from 'otplib';
import { inject, onTestFinished } from 'vitest';
import { openTajir } from '../../src/all-modules';
import { startServer } from '../../src/start-server';
import { apiClient } from '../support/api-client';
import { setUpInvoicing } from '../support/gateway-merchant';
import { startIxopayServer } from '../support/ixopay-server';
import { production } from '../support/production';
import { databaseForTest, startTajir } from '../support/run-tajir';
import { credentialsOf, signInAt } from '../support/sign-in';
import { testConfig } from '../support/test-config';

/** `serve` lets staff do nothing until they have this. */
async function turnOnTwoStep(admin) {
  const { password } = credentialsOf(admin.session.email);
  const { secret } = await admin.ok(ownAccountEndpoints.beginTwoStep, { body: { password } });
  await admin.ok(ownAccountEndpoints.confirmTwoStep, {
    body: { code: await generate({ secret }) },
  });
}

/** Gives the retailer its gateway, and returns sign-ins that every server will then accept. */
async function setUp(services, gateway) {
  const { urls, close } = await startServer(services);
  await services.jobs.stop();
  const admin = await signInAt(urls.merchant, 'admin@bank.example');
  await setUpInvoicing(admin, '100000001', gateway);
  await turnOnTwoStep(admin);
  const owner = await signInAt(urls.merchant, 'owner@market.example');
  await close();
  return { admin, owner };
}

/** A database with the demo's accounts, and gateways, for `tajir serve` processes to share. */
export async function openBank(database?) {
  const gateway = await startIxopayServer();
  onTestFinished(() => gateway.stop());
  const { smtp, settings } = await production();
  database ??= await databaseForTest(inject('template'));
  // An answer that a test holds back must not time out on a busy machine.
  Object.assign(settings, database, gateway.serverSettings, { GATEWAY_TIMEOUT_SECONDS: '30' });

  // The test's own view: it queues jobs and reads the database, but runs none.
  const services = await openTajir(testConfig({ ...settings, LOG_LEVEL: 'silent' }));
  onTestFinished(() => services.close());
  const users = await setUp(services, gateway);

  /** Starts a server. Calls on the result are the owner's, and those on its `admin` an admin's. */
  async function serve(moreSettings?) {
    const tajir = startTajir(['serve'], { ...settings, ...moreSettings });
    const url = await tajir.listening();
    const clientOf = ({ session }) => ({ ...apiClient(url, session.access_token), session });
    const kill = () => tajir.stop('SIGKILL');
    return { ...tajir, ...clientOf(users.owner), admin: clientOf(users.admin), url, kill };
  }

  /** Stands in for the minute that passes before a job's next run, on two servers at once. */
  async function runSoon(job, table, changes) {
    const { db, jobs } = services;
    const [column] = Object.keys(changes);
    await db.updateTable(table).set(changes).where(column, 'is not', null).execute();
    await jobs.enqueueAll(db, job, [{}, {}]);
  }

  return { gateway, smtp, db: services.db, services, serve, runSoon };
}

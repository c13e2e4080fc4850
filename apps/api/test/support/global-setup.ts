import { openTajir } from '../../src/all-modules';
import { seedAccounts } from '../../src/demo/seed-accounts';
import { testConfig } from './test-config';
import { createDatabase, dropDatabase } from './test-databases';

/** Makes the database that each test file copies: the demo's accounts, and no transactions. */
export default async function setUp(project) {
  const template = await createDatabase();
  const services = await openTajir(testConfig(template));
  await seedAccounts(services).finally(() => services.close());

  project.provide('template', template);
  return () => dropDatabase(template);
}

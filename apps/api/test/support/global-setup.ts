import { openTajir } from '../../src/all-modules';
import { seedAccounts } from '../../src/demo/seed-accounts';
import { distributeTables } from '../../src/platform/database/distribute';
import { testConfig } from './test-config';
import { CITUS_URL, closeTemplate, createDatabase, dropDatabase } from './test-databases';

/** Makes the database that each test file copies: the demo's accounts, and no transactions. */
export default async function setUp(project) {
  const template = await createDatabase();
  const services = await openTajir(testConfig(template));
  try {
    await seedAccounts(services);
    if (CITUS_URL) await distributeTables(services.db);
  } finally {
    await services.close();
  }

  await closeTemplate(template);
  project.provide('template', template);
  return () => dropDatabase(template);
}

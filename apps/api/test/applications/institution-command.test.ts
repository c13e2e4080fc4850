import { expect, inject, it } from 'vitest';
import { databaseForTest, runTajir } from '../support/run-tajir';

it("keeps an institution's settings, and changes none when one is wrong", async () => {
  const database = await databaseForTest(inject('template'));
  const run = (flags) => runTajir(['institution', 'DEMO', ...flags.split(' ')], database);

  await run('--add-holiday 2027-03-21 2027-01-06 --second-admin off --support-phone 07500000142');
  expect(await run('--second-admin on --add-holiday 2027-02-30')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('2027-02-30 is not a date'),
  });

  const { stdout } = await run('--remove-holiday 2027-03-21');
  expect(stdout).toMatch(/phone +\+9647500000142\n.*admin +off\n.*Holidays +2027-01-06\n/);
});

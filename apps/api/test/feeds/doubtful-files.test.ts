import { importEndpoints } from '@tajir/contracts';
import { beforeEach, describe, expect, it } from 'vitest';
import { tidyImportsJob } from '../../src/modules/feeds/tidy-imports-job';
import { useTestServer } from '../support/test-server';
import { csvFor } from './feed-files';
import { commit, preview, reread, rowsFrom, settled, transactionsOf } from './import-steps';

const server = useTestServer();

let admin;

async function signIn() {
  admin = await server.signIn('admin@bank.example');
}
beforeEach(signIn);

describe('a file that leaves something in doubt', () => {
  const doubtful = (merchant) =>
    csvFor(merchant, [
      { 'Transaction Date': '01/03/2025', 'Settlement Date': '02/03/2025', Amount: '25.000' },
    ]);

  it('asks, and is read again with the answers, which can be changed', async () => {
    const failed = await preview(admin, doubtful('ASKED'));
    expect(failed).toMatchObject({ status: 'FAILED', canReread: true });
    expect(
      failed.questions.map(({ cell, choices }) => [cell, ...choices.map(({ meaning }) => meaning)]),
    ).toEqual([
      ['01/03/2025', '2025-03-01', '2025-01-03'],
      ['25.000', '25', '25000'],
    ]);

    const halfAnswered = await reread(admin, failed, { dateOrder: 'dayFirst' });
    expect(halfAnswered.questions).toMatchObject([{ answer: 'decimalMark' }]);

    const first = await reread(admin, failed, { dateOrder: 'dayFirst', decimalMark: '.' });
    expect(first).toMatchObject({ status: 'READY', problems: [], totals: [{ gross: '25.000' }] });

    const second = await reread(admin, failed, { dateOrder: 'dayFirst', decimalMark: ',' });
    expect(second.reading.decimalMark).toEqual({ value: ',', basis: 'given' });
    expect(await commit(admin, second)).toMatchObject({ inserted: 1, canReread: false });
    expect((await transactionsOf(admin, 'ASKED')).data).toMatchObject([
      { amount: '25000.000', settlementDate: '2025-03-02' },
    ]);

    const late = await admin.call(importEndpoints.rereadImport, {
      params: { id: failed.id },
      body: {},
    });
    expect([late.status, late.body.code]).toEqual([409, 'IMPORT_FILE_GONE']);
  });

  it('takes the answers with the upload', async () => {
    const ready = await preview(admin, doubtful('TOLD'), {
      dateOrder: 'monthFirst',
      decimalMark: ',',
    });
    expect(ready).toMatchObject({ span: { from: '2025-01-03' }, totals: [{ gross: '25000.000' }] });
  });

  it('goes by the last of several answers that are sent at once', async () => {
    const { id } = await preview(admin, doubtful('HASTY'));
    for (const decimalMark of [',', '.', ',']) {
      const body = { dateOrder: 'dayFirst', decimalMark };
      await admin.ok(importEndpoints.rereadImport, { params: { id }, body });
    }
    expect((await settled(admin, id)).totals).toMatchObject([{ rows: 1, gross: '25000.000' }]);
  });

  it('is kept for a day, while one that nothing could mend is not kept at all', async () => {
    const failed = await preview(admin, doubtful('LEFT'));
    const empty = await preview(admin, '\n\n');
    const chunksOf = ({ id }) =>
      rowsFrom(server.db, `SELECT FROM upload_chunks WHERE import_id = '${id}'`);
    async function tidyAfter(minutes) {
      server.advanceClock({ minutes });
      await tidyImportsJob.run(server.services, {}, { isLast: true });
      await signIn();
    }
    expect([empty.canReread, await chunksOf(empty)]).toEqual([false, []]);

    await tidyAfter(23 * 60);
    expect(await chunksOf(failed)).toHaveLength(1);
    await tidyAfter(61);
    expect(await chunksOf(failed)).toEqual([]);
    expect(await settled(admin, failed.id)).toMatchObject({ status: 'FAILED', canReread: false });
  });
});

it('commits no reading other than the one that was shown', async () => {
  const file = csvFor('SHOWN', [{ Amount: '25.000' }]);
  const shown = await preview(admin, file, { decimalMark: '.' });
  const latest = await reread(admin, shown, { decimalMark: ',' });
  const commitAs = ({ id, previewedAt }) =>
    admin.call(importEndpoints.commitImport, { params: { id }, query: { previewedAt } });

  expect((await commitAs(shown)).body.code).toBe('PREVIEW_CHANGED');
  expect((await commitAs(latest)).status).toBe(202);
  expect((await settled(admin, latest.id)).status).toBe('COMMITTED');
});

import { API_BASES, transactionEndpoints } from '@tajir/contracts';
import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { beforeAll, describe, expect, it } from 'vitest';
import { rowsFrom } from '../feeds/import-steps';
import { eventually } from '../support/messages';
import { importRows } from '../support/seed';
import { POSTGRES_URL } from '../support/test-databases';
import { useTestServer } from '../support/test-server';
import { lockTable } from './locks';

const ENCODINGS = ['identity', 'gzip'];
const { base, path } = transactionEndpoints.exportMerchantTransactions;

describe.runIf(POSTGRES_URL)('an export', () => {
  const server = useTestServer();
  let admin;

  beforeAll(async () => {
    admin = await server.signIn('admin@bank.example');
    await importRows(server, 'LARGE', Array(5000).fill({}));
    // Every row names its outlet. This makes the file far larger than any socket's buffers.
    const noise = `SELECT string_agg(md5(n::text), '') FROM generate_series(1, 400) n`;
    await rowsFrom(server.db, `UPDATE outlets SET name = (${noise}) WHERE code = 'LARGE-A'`);
  });

  function download(encoding) {
    const headers = {
      authorization: `Bearer ${admin.session.access_token}`,
      'content-type': 'application/json',
      'accept-encoding': encoding,
    };
    return request(`${server.url}${API_BASES[base]}${path}?type=csv`, { method: 'POST', headers })
      .on('error', () => {})
      .end(JSON.stringify({ merchantId: 'LARGE' }));
  }

  const snapshots = () =>
    server.services.database.poolUse().find(({ name }) => name === 'snapshots').inUse;
  const IN_TRANSACTION = `FROM pg_stat_activity WHERE datname = current_database()
    AND backend_type = 'client backend' AND pid <> pg_backend_pid() AND backend_xmin IS NOT NULL`;
  const expectAllFreed = () =>
    eventually(async () => {
      expect(snapshots()).toBe(0);
      expect(await rowsFrom(server.db, `SELECT ${IN_TRANSACTION}`)).toEqual([]);
    });

  it.each(ENCODINGS)('frees its snapshot if the client drops midway (%s)', async (encoding) => {
    const client = download(encoding);
    const [response] = await once(client, 'response');
    expect([response.statusCode, snapshots()]).toEqual([200, 1]);

    client.destroy();
    await expectAllFreed();
  });

  it.each(ENCODINGS)(
    'frees it if the client drops before the first byte (%s)',
    async (encoding) => {
      const auditing = await lockTable(server.db, 'audit_log', 'SHARE');
      const client = download(encoding);
      await auditing.reached();
      client.destroy();
      // A later request's answer shows that the server has heard the first one go.
      await fetch(`${server.url}/api/health`);
      await auditing.release();

      await expectAllFreed();
      expect(server.logLines.join('')).not.toContain('request failed');
    },
  );

  it('that loses its database breaks off, so that a part cannot pass for the whole', async () => {
    const [response] = await once(download('identity'), 'response');
    const held = `${IN_TRANSACTION} AND (state = 'idle in transaction' OR query LIKE 'COPY%')`;
    await eventually(async () =>
      expect(await rowsFrom(server.db, `SELECT pg_terminate_backend(pid) ${held}`)).not.toEqual([]),
    );

    await expect(buffer(response)).rejects.toThrow('aborted');
    await expectAllFreed();
  });
});

import { bulkEndpoints } from '@tajir/contracts';

/** `file` is a Buffer, or the lines of a text file. */
export function upload(user, kind, file, query = { outletId: user.outletId }) {
  const content = Array.isArray(file) ? file.join('\r\n') : file;
  return user.ok(bulkEndpoints.uploadBulkImport, {
    query: { kind, ...query },
    file: { name: `${kind}.csv`, content },
  });
}

export const previewOf = async (...uploaded) => (await upload(...uploaded)).preview;

/** Adds to the columns and defaults that the draft has. */
export function adjust(user, { id, preview: { settings } }, { columns, defaults, ...change }) {
  const body = {
    ...settings,
    ...change,
    columns: { ...settings.columns, ...columns },
    defaults: { ...settings.defaults, ...defaults },
  };
  return user.ok(bulkEndpoints.adjustBulkImport, { params: { id }, body });
}

export const tryCommit = (user, { id, preview }, fields?) =>
  user.call(bulkEndpoints.commitBulkImport, {
    params: { id },
    body: { digest: preview.digest, ...fields },
  });

export async function commit(user, draft, fields?) {
  const { status, body } = await tryCommit(user, draft, fields);
  if (status !== 200) throw new Error(JSON.stringify([body, draft.preview.problems]));
  return body;
}

export const reread = (user, { id }) => user.ok(bulkEndpoints.getBulkImport, { params: { id } });

export const problemsIn = ({ problems }) =>
  problems.map(({ row, column, code }) => [row, column, code]);

export const valuesIn = ({ rows }, field) => rows.map(({ values }) => values[field]);

export const counts = (rows) => ({ new: 0, changed: 0, unchanged: 0, faulty: 0, ...rows });

import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { echo, ProblemList, rowProblem } from '../../../platform/tabular/reader/problems';
import {
  RECORD_KINDS,
  saveListedRecords,
  storedRecords,
  type DirectoryRecord,
  type RecordKind,
} from '../../merchants';
import {
  merchantSample,
  NO_CHANGES,
  sampleOf,
  strayOutletProblem,
  type Assessment,
} from './assessment';
import type { StagedFeed } from './compared-rows';

/** What one row says of a record. Its empty cells are left out, since they change nothing. */
type Mention = Partial<DirectoryRecord>;
type ListRow = { number: number } & Record<RecordKind, Mention>;

interface Listed {
  firstRow: number;
  record: DirectoryRecord;
  change: 'new' | 'moved' | 'updated' | 'none';
}

async function listRows(db: Db, { table }: StagedFeed): Promise<ListRow[]> {
  const { rows } = await sql<ListRow>`
    SELECT file_row AS number,
      json_strip_nulls(json_build_object('code', merchant_code, 'name', merchant_name,
        'groupCode', group_code, 'chainCode', chain_code)) AS merchants,
      json_strip_nulls(json_build_object('code', outlet_code, 'name', outlet_name,
        'merchantCode', merchant_code, 'city', city, 'address', address)) AS outlets,
      json_strip_nulls(json_build_object('code', terminal_code, 'name', terminal_name,
        'merchantCode', merchant_code, 'outletCode', outlet_code,
        'model', model, 'serialNumber', serial_number)) AS terminals
    FROM ${sql.table(table)} ORDER BY file_row`.execute(db);
  return rows;
}

const fieldsOf = (mention: Mention) => Object.keys(mention) as (keyof Mention)[];

/** Joins what the rows say of each record. Two rows that disagree are a problem. */
function gather(rows: ListRow[], kind: RecordKind, problems: ProblemList) {
  const gathered = new Map<string, { firstRow: number; said: Mention }>();
  for (const { number, [kind]: mention } of rows) {
    if (mention.code === undefined) continue;
    const { firstRow, said } = gathered.get(mention.code) ?? { firstRow: number, said: {} };
    if (fieldsOf(mention).some((field) => field in said && said[field] !== mention[field])) {
      const details = { code: echo(mention.code), otherRow: firstRow };
      problems.add(rowProblem(number, 'contradictsRow', details));
    }
    gathered.set(mention.code, { firstRow, said: { ...mention, ...said } });
  }
  return gathered;
}

function revise(code: string, said: Mention, stored?: DirectoryRecord): Omit<Listed, 'firstRow'> {
  if (!stored) return { record: { code, name: code, ...said }, change: 'new' };

  const record = { ...stored, ...said };
  if (stored.hasOwnName) record.name = stored.name;
  if (record.merchantCode !== stored.merchantCode) record.outletCode = said.outletCode;

  const changed = fieldsOf(said).filter((field) => record[field] !== stored[field]);
  const hasMoved = changed.includes('merchantCode') || changed.includes('outletCode');
  return { record, change: hasMoved ? 'moved' : changed.length > 0 ? 'updated' : 'none' };
}

/** Unlike the other feeds, the list of outlets and terminals renames and moves those that exist. */
export async function assessTerminalList(trx: Db, staged: StagedFeed): Promise<Assessment> {
  const { institutionId } = staged;
  const rows = await listRows(trx, staged);
  const problems = new ProblemList();
  const listed: Record<RecordKind, Listed[]> = { merchants: [], outlets: [], terminals: [] };

  for (const kind of RECORD_KINDS) {
    const gathered = gather(rows, kind, problems);
    const stored = await storedRecords(trx, institutionId, kind, [...gathered.keys()]);
    for (const [code, { firstRow, said }] of gathered) {
      listed[kind].push({ firstRow, ...revise(code, said, stored.get(code)) });
      const ownerCode = stored.get(code)?.merchantCode;
      if (kind === 'outlets' && ownerCode && ownerCode !== said.merchantCode) {
        problems.add(strayOutletProblem(firstRow, code, ownerCode));
      }
    }
  }

  const all = Object.values(listed).flat();
  const recordsOf = (records: Listed[], ...changes: Listed['change'][]) =>
    records.filter(({ change }) => changes.includes(change)).map(({ record }) => record);
  const changingRows = new Set(all.filter((each) => each.change !== 'none').map((e) => e.firstRow));
  const merchants = listed.merchants.map(({ record }) => record);

  return {
    stagedRows: rows.length,
    problems,
    changes: {
      ...NO_CHANGES,
      merchants: await merchantSample(trx, institutionId, merchants),
      inserted: changingRows.size,
      duplicates: rows.length - changingRows.size,
      newMerchants: sampleOf(recordsOf(listed.merchants, 'new')),
      newOutlets: sampleOf(recordsOf(listed.outlets, 'new')),
      newTerminals: sampleOf(recordsOf(listed.terminals, 'new')),
      movedTerminals: sampleOf(recordsOf(listed.terminals, 'moved')),
      updatedRecords: sampleOf(recordsOf(all, 'updated')),
    },
    async store() {
      for (const kind of RECORD_KINDS) {
        const records = recordsOf(listed[kind], 'new', 'moved', 'updated');
        await saveListedRecords(trx, { institutionId, listedAt: staged.startedAt }, kind, records);
      }
    },
  };
}

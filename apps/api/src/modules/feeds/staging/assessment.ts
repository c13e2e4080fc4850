import type { FeedChanges, RecordSample } from '@tajir/contracts';
import { sql } from 'kysely';
import { matchesFilter } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import {
  echo,
  rowProblem,
  type Problem,
  type ProblemList,
} from '../../../platform/tabular/reader/problems';
import type { NamedCode } from '../../merchants';

const SAMPLE_SIZE = 10;

/** A staged file held against what is stored now. The preview and the commit both go by this. */
export interface Assessment {
  stagedRows: number;
  changes: FeedChanges;
  problems: ProblemList;
  /** Makes the changes, in the transaction that assessed them. Only for a file with no problem. */
  store: () => Promise<void>;
}

const NO_RECORDS = { count: 0, first: [] };

export const NO_CHANGES: FeedChanges = {
  merchants: NO_RECORDS,
  inserted: 0,
  duplicates: 0,
  insertedAdjustments: 0,
  insertedPayouts: 0,
  newMerchants: NO_RECORDS,
  newOutlets: NO_RECORDS,
  newTerminals: NO_RECORDS,
  newWallets: NO_RECORDS,
  movedTerminals: NO_RECORDS,
  updatedRecords: NO_RECORDS,
};

export function sampleOf(records: NamedCode[]): RecordSample {
  const first = records.toSorted((a, b) => a.code.localeCompare(b.code)).slice(0, SAMPLE_SIZE);
  return { count: records.length, first: first.map(({ code, name }) => ({ code, name })) };
}

/** The stored name is what shows an admin that a mistyped ID is another merchant's. */
export async function merchantSample(db: Db, institutionId: string, merchants: NamedCode[]) {
  const byCode = new Map(merchants.map((merchant) => [merchant.code, merchant]));
  const { count, first } = sampleOf([...byCode.values()]);
  const stored = await db
    .selectFrom('merchants')
    .select(['code', 'name'])
    .where('institution_id', '=', institutionId)
    .where(matchesFilter(sql.ref('code'), { in: first.map(({ code }) => code) }))
    .execute();
  return { count, first: first.map((own) => stored.find(({ code }) => code === own.code) ?? own) };
}

export function strayOutletProblem(row: number, outletCode: string, ownerCode: string): Problem {
  const details = { outletId: echo(outletCode), merchantId: echo(ownerCode) };
  return rowProblem(row, 'outletOfOtherMerchant', details);
}

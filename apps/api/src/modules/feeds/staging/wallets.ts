import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { echo, rowProblem, type Problem } from '../../../platform/tabular/reader/problems';
import type { NamedCode } from '../../merchants';
import type { StagedFeed } from './compared-rows';

interface Home {
  merchantCode: string;
  outletCode: string;
}

interface WalletSighting extends Home {
  code: string;
  firstRow: number;
  stored: Home | null;
}

export interface WalletChanges {
  /** Each goes by its code, since a wallet has no name. */
  wallets: (NamedCode & Home)[];
  problems: Problem[];
}

/** A wallet belongs for good to the merchant and the outlet under which it was first seen. */
export async function planWallets(db: Db, staged: StagedFeed): Promise<WalletChanges> {
  const { rows } = await sql<WalletSighting>`
    SELECT wallet_code AS code, merchant_code AS "merchantCode", outlet_code AS "outletCode",
      min(file_row) AS "firstRow",
      (
        SELECT json_build_object('merchantCode', m.code, 'outletCode', o.code)
        FROM wallets w
        JOIN merchants m ON m.id = w.merchant_id
        JOIN outlets o ON o.id = w.outlet_id
        WHERE w.institution_id = ${staged.institutionId} AND w.code = wallet_code
      ) AS stored
    FROM ${sql.table(staged.table)}
    GROUP BY wallet_code, merchant_code, outlet_code
    ORDER BY "firstRow"`.execute(db);

  const created = new Map<string, NamedCode & Home>();
  const problems: Problem[] = [];
  for (const { code, merchantCode, outletCode, firstRow, stored } of rows) {
    const home = stored ?? created.get(code);
    if (!home) created.set(code, { code, name: code, merchantCode, outletCode });
    else if (home.merchantCode !== merchantCode || home.outletCode !== outletCode) {
      problems.push(
        rowProblem(firstRow, 'walletOfOtherOutlet', {
          walletId: echo(code),
          merchantId: echo(home.merchantCode),
          outletId: echo(home.outletCode),
        }),
      );
    }
  }
  return { wallets: [...created.values()], problems };
}

export async function createWallets(trx: Db, institutionId: string, { wallets }: WalletChanges) {
  await sql`
    INSERT INTO wallets (institution_id, merchant_id, outlet_id, code)
    SELECT o.institution_id, o.merchant_id, o.id, given.code
    FROM json_to_recordset(${JSON.stringify(wallets)}::text::json)
      AS given (code text, "outletCode" text)
    JOIN outlets o ON o.institution_id = ${institutionId} AND o.code = given."outletCode"
    ORDER BY given.code`.execute(trx);
}

/** A wallet that a wrong file put in the wrong outlet would otherwise stay there for good. */
export async function deleteEmptyWallets(trx: Db, institutionId: string) {
  await sql`
    WITH empty AS MATERIALIZED (
      SELECT w.id FROM wallets w JOIN merchant_anchors a ON a.merchant_id = w.merchant_id
      WHERE w.institution_id = ${institutionId} AND NOT EXISTS (
        SELECT FROM wallet_entries e WHERE (e.merchant_id, e.wallet_id) = (a.merchant_id, w.id)
      )
    )
    DELETE FROM wallets WHERE id IN (SELECT id FROM empty)`.execute(trx);
}

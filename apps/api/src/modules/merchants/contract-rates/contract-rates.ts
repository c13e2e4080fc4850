import type { NewContractRate } from '@tajir/contracts';
import type { Day } from '@tajir/domain';
import { sql, type Expression } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { isSerialId } from '../../../platform/database/ids';
import type { Caller } from '../../../platform/http/caller';
import { fieldRefusal, notFound } from '../../../platform/refusal';
import { recordAudit } from '../../audit';

const RATE_FIELDS = [
  'id',
  'card_type as cardType',
  'starts_on as startsOn',
  sql<string>`trim_scale(percentage)`.as('percentage'),
] as const;

export function listContractRates(db: Db, merchantId: string) {
  return db
    .selectFrom('contract_rates')
    .select(RATE_FIELDS)
    .where('merchant_id', '=', merchantId)
    .orderBy('card_type', (order) => order.nullsFirst())
    .orderBy('starts_on', 'desc')
    .execute();
}

interface SaleTerms {
  merchantId: Expression<string>;
  cardType: Expression<string | null>;
  day: Expression<Day>;
}

/** The percentage agreed for a sale: its card type's latest, or else the default's. Null if none. */
export const contractPercentageOf = ({ merchantId, cardType, day }: SaleTerms) =>
  sql<string | null>`(
    SELECT rate.percentage FROM contract_rates rate
    WHERE rate.merchant_id = ${merchantId} AND rate.starts_on <= ${day}
      AND (rate.card_type IS NULL OR rate.card_type = upper(${cardType}))
    ORDER BY rate.card_type NULLS LAST, rate.starts_on DESC
    LIMIT 1
  )`;

export async function addContractRate(
  trx: Db,
  caller: Caller,
  merchantId: string,
  { cardType, startsOn, percentage }: NewContractRate,
) {
  const { id, ...details } = await trx
    .insertInto('contract_rates')
    .values({ merchant_id: merchantId, card_type: cardType, starts_on: startsOn, percentage })
    .onConflict((conflict) => conflict.doNothing())
    .returning(RATE_FIELDS)
    .executeTakeFirstOrThrow(() => fieldRefusal('startsOn', 'rateTaken'));

  await recordAudit(trx, {
    action: 'contract_rate.added',
    actor: caller,
    institutionId: caller.institution.id,
    merchantId,
    subjectId: id,
    details,
  });
}

export async function removeContractRate(
  trx: Db,
  caller: Caller,
  merchantId: string,
  rateId: string,
) {
  if (!isSerialId(rateId)) throw notFound();
  const { id, ...details } = await trx
    .deleteFrom('contract_rates')
    .where('merchant_id', '=', merchantId)
    .where('id', '=', rateId)
    .returning(RATE_FIELDS)
    .executeTakeFirstOrThrow(notFound);

  await recordAudit(trx, {
    action: 'contract_rate.removed',
    actor: caller,
    institutionId: caller.institution.id,
    merchantId,
    subjectId: id,
    details,
  });
}

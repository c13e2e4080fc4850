import type { Db } from '../../../platform/database/database';
import { isSerialId } from '../../../platform/database/ids';
import type { Caller } from '../../../platform/http/caller';
import { notFound, Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { recordAudit, type AuditAction } from '../../audit';
import type { Acting } from '../applications/locked-application';
import { visibleMerchants } from '../visibility';
import { merchantRows, type MerchantRow } from './merchant-rows';

/** By its record's ID, or by the processor's code. */
type MerchantKey = { id: string } | { merchantId: string };

/** A merchant that the caller may see, and where to read and write about it. */
export interface OpenMerchant {
  services: Services;
  caller: Caller;
  db: Db;
  row: MerchantRow;
}

function matching(key: MerchantKey) {
  if (!('id' in key)) return ['merchants.code', '=', key.merchantId] as const;
  if (!isSerialId(key.id)) throw notFound();
  return ['merchants.id', '=', key.id] as const;
}

export async function openMerchant(
  { services, caller }: Acting,
  key: MerchantKey,
  db: Db = services.db,
): Promise<OpenMerchant> {
  const [column, is, value] = matching(key);
  const row = await merchantRows(db, caller)
    .where(column, is, value)
    .executeTakeFirstOrThrow(notFound);
  return { services, caller, db, row };
}

/** A session names its merchant only by the processor's code, so that is taken for an ID too. */
export async function openByIdOrCode(acting: Acting, id: string): Promise<OpenMerchant> {
  const visible = visibleMerchants(acting.services.db, acting.caller).select('merchants.id');
  const isId = isSerialId(id) && (await visible.where('merchants.id', '=', id).executeTakeFirst());
  return openMerchant(acting, isId ? { id } : { merchantId: id });
}

/** The merchant as a change has left it. */
export const reopen = (merchant: OpenMerchant) =>
  openMerchant(merchant, { id: merchant.row.id }, merchant.db);

/**
 * Runs a change in one transaction, in turn with others to the same merchant. One that
 * `touchesDirectory` also takes its turn with imports and validations, which make merchants, outlets
 * and terminals. Any other, such as a block, does not wait for those.
 */
export function changeMerchant<Result>(
  acting: Acting,
  key: MerchantKey,
  change: (merchant: OpenMerchant) => Promise<Result>,
  { touchesDirectory = false } = {},
): Promise<Result> {
  const { services, caller } = acting;
  const [column, is, value] = matching(key);

  return services.db.transaction().execute(async (trx) => {
    if (touchesDirectory) {
      const institution = trx.selectFrom('institutions').where('id', '=', caller.institution.id);
      await institution.select('id').forNoKeyUpdate().execute();
    }
    const merchant = visibleMerchants(trx, caller).where(column, is, value);
    await merchant.select('id').forNoKeyUpdate().execute();
    return change(await openMerchant(acting, key, trx));
  });
}

export function requireValidated({ row }: OpenMerchant): void {
  if (!row.validated_at) throw new Refusal('MERCHANT_NOT_VALIDATED');
}

export function auditMerchant(
  { services, db, caller, row }: OpenMerchant,
  action: AuditAction,
  details: Record<string, unknown>,
  subjectId = row.id,
): Promise<void> {
  return recordAudit(db, {
    action,
    actor: caller,
    at: services.now(),
    institutionId: caller.institution.id,
    merchantId: row.id,
    subjectId,
    details,
  });
}

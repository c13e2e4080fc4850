import type { OutletFields } from '@tajir/contracts';
import { searchTextOf } from '../../../platform/database/conditions';
import { fieldRefusal, notFound } from '../../../platform/refusal';
import { changesBetween } from '../../audit';
import { auditMerchant, type OpenMerchant } from './open-merchant';

export function findOutlet({ db, row }: OpenMerchant, outletId: string) {
  return db
    .selectFrom('outlets')
    .select(['id', 'name as outletName', 'city', 'address'])
    .where('merchant_id', '=', row.id)
    .where('code', '=', outletId)
    .executeTakeFirstOrThrow(notFound);
}

const columnsOf = ({ outletId, outletName, city, address }: OutletFields) => ({
  code: outletId,
  name: outletName,
  search_text: searchTextOf(outletId, outletName),
  city,
  address,
});

export async function addOutlet(merchant: OpenMerchant, outlet: OutletFields) {
  const { db, row } = merchant;
  const { id } = await db
    .insertInto('outlets')
    .values({ institution_id: row.institution_id, merchant_id: row.id, ...columnsOf(outlet) })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirstOrThrow(() => fieldRefusal('outletId', 'codeInUse'));
  await auditMerchant(merchant, 'outlet.added', { name: outlet.outletName, after: outlet }, id);
  return { id, ...outlet };
}

export async function updateOutlet(
  merchant: OpenMerchant,
  outletId: string,
  changes: Partial<OutletFields>,
): Promise<void> {
  const { id, ...stored } = await findOutlet(merchant, outletId);
  const difference = changesBetween(stored, changes);
  if (!difference) return;

  const columns = columnsOf({ outletId, ...stored, ...changes });
  await merchant.db.updateTable('outlets').set(columns).where('id', '=', id).execute();
  await auditMerchant(merchant, 'outlet.updated', { name: columns.name, ...difference }, id);
}

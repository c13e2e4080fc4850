import type { TerminalFields } from '@tajir/contracts';
import { searchTextOf } from '../../../platform/database/conditions';
import { fieldRefusal, notFound } from '../../../platform/refusal';
import { changesBetween } from '../../audit';
import { auditMerchant, type OpenMerchant } from './open-merchant';
import { findOutlet } from './outlets';

const columnsOf = (terminal: Omit<TerminalFields, 'outletId'>) => ({
  code: terminal.terminalId,
  name: terminal.terminalName,
  search_text: searchTextOf(terminal.terminalId, terminal.terminalName),
  model: terminal.model,
  serial_number: terminal.serialNumber,
});

/** Dated, so that a late file with earlier transactions does not move the terminal back. */
const placeIn = async (merchant: OpenMerchant, outletId: string) => ({
  outlet_id: (await findOutlet(merchant, outletId)).id,
  listed_at: merchant.services.now(),
});

export async function addTerminal(merchant: OpenMerchant, terminal: TerminalFields) {
  const { db, row } = merchant;
  const { id } = await db
    .insertInto('terminals')
    .values({
      institution_id: row.institution_id,
      merchant_id: row.id,
      ...columnsOf(terminal),
      ...(await placeIn(merchant, terminal.outletId)),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirstOrThrow(() => fieldRefusal('terminalId', 'codeInUse'));
  await auditMerchant(
    merchant,
    'terminal.added',
    { number: terminal.terminalId, after: terminal },
    id,
  );
  return { id, ...terminal };
}

export async function updateTerminal(
  merchant: OpenMerchant,
  terminalId: string,
  changes: Partial<TerminalFields>,
): Promise<void> {
  const { db, row } = merchant;
  const { id, ...stored } = await db
    .selectFrom('terminals')
    .leftJoin('outlets', 'outlets.id', 'terminals.outlet_id')
    .select(['terminals.id', 'terminals.name as terminalName', 'outlets.code as outletId'])
    .select(['model', 'serial_number as serialNumber'])
    .where('terminals.merchant_id', '=', row.id)
    .where('terminals.code', '=', terminalId)
    .executeTakeFirstOrThrow(notFound);
  const difference = changesBetween(stored, changes);
  if (!difference) return;

  const movesTo = changes.outletId === stored.outletId ? undefined : changes.outletId;
  await db
    .updateTable('terminals')
    .set(columnsOf({ terminalId, ...stored, ...changes }))
    .set(movesTo ? await placeIn(merchant, movesTo) : {})
    .where('id', '=', id)
    .execute();
  const action = movesTo ? 'terminal.moved' : 'terminal.updated';
  await auditMerchant(merchant, action, { number: terminalId, ...difference }, id);
}

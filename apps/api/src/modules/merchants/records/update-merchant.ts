import { MerchantProfile, type MerchantChanges } from '@tajir/contracts';
import * as v from 'valibot';
import { searchTextOf } from '../../../platform/database/conditions';
import { fieldRefusal } from '../../../platform/refusal';
import { changesBetween } from '../../audit';
import { parsePhone } from '../../identity';
import { findMainMerchant, isManager } from '../applications/check-setup';
import { addMerchantDocument, removeDocument } from './documents';
import { toMerchantRecord, type MerchantRow } from './merchant-rows';
import { auditMerchant, reopen, requireValidated, type OpenMerchant } from './open-merchant';

const PROFILE_FIELDS = v.keyof(MerchantProfile).options;
const FIXED_FIELDS = ['merchantId', 'approved', 'validated'] as const;

function checkFixedFields({ row }: OpenMerchant, changes: MerchantChanges) {
  const record = toMerchantRecord(row);
  const changed = FIXED_FIELDS.find((name) => (changes[name] ?? record[name]) !== record[name]);
  if (changed) throw fieldRefusal(changed, 'setByValidation');
  if ((changes.iban ?? row.iban) !== row.iban) throw fieldRefusal('iban', 'changedByRequest');
}

/** Families are one level deep, so a merchant that has SUBs cannot become one. */
async function parentIdFor({ db, caller, row }: OpenMerchant, changes: MerchantChanges) {
  const { mainMerchantId = row.main_code } = changes;
  const { merchantType = mainMerchantId ? 'SUB' : 'MAIN' } = changes;
  if (merchantType === 'MAIN') return null;
  if (row.parent_id && mainMerchantId === row.main_code) return row.parent_id;

  const subs = db.selectFrom('merchants').select('id').where('parent_id', '=', row.id);
  if (await subs.executeTakeFirst()) throw fieldRefusal('merchantType', 'hasSubMerchants');
  const main = await findMainMerchant(db, caller, mainMerchantId ?? '');
  if (!main || main.id === row.id) throw fieldRefusal('mainMerchantId', 'notAMainMerchant');
  return main.id;
}

async function saveProfile(merchant: OpenMerchant, changes: MerchantChanges) {
  const { db, caller, row } = merchant;
  const { businessName = row.name, businessPhoneNumber: phone } = changes;

  await db
    .updateTable('merchants')
    .set({
      name: businessName,
      search_text: searchTextOf(row.code, businessName),
      business_type: changes.businessType,
      business_industry: changes.businessIndustry,
      business_email: changes.businessEmail,
      business_phone: phone && parsePhone(phone, caller.institution, 'businessPhoneNumber'),
      business_country: changes.businessCountry,
      business_currency: changes.businessCurrency,
      first_name: changes.firstName,
      father_name: changes.fatherName,
      last_name: changes.lastName,
      group_code: changes.groupId,
      parent_id: await parentIdFor(merchant, changes),
    })
    .where('id', '=', row.id)
    .execute();
}

async function saveServices({ db, row }: OpenMerchant, { permissions }: MerchantChanges) {
  if (!permissions) return;
  const currencies = [...new Set(permissions.eligibleCurrencies ?? row.eligible_currencies)];

  await db
    .updateTable('merchants')
    .set({
      eligible_currencies: currencies,
      is_pos_enabled: permissions.isPosEnabled,
      is_ecommerce_enabled: permissions.isEcommerceEnabled,
      is_invoicing_enabled: permissions.isInvoicingEnabled,
      is_refund_enabled: permissions.isRefundEnabled,
      is_merged_payment_enabled: permissions.isMergedPaymentEnabled,
      is_analytics_enabled: permissions.isAnalyticsEnabled,
      is_gas_station: permissions.isGasStation,
    })
    .where('id', '=', row.id)
    .execute();

  // A currency that is taken away takes its surcharge with it.
  const dropped = row.eligible_currencies.filter((currency) => !currencies.includes(currency));
  if (dropped.length === 0) return;
  const surcharges = db.deleteFrom('surcharges').where('merchant_id', '=', row.id);
  await surcharges.where('currency', 'in', dropped).execute();
}

/** The new manager takes the place of whoever looked after the merchant. */
async function saveManager({ db, caller, row }: OpenMerchant, changes: MerchantChanges) {
  const { relationManagerId: userId = row.manager_id } = changes;
  if (userId === row.manager_id) return;
  if (userId && !(await isManager(db, caller, userId))) {
    throw fieldRefusal('relationManagerId', 'notAManager');
  }

  await db.deleteFrom('merchant_assignments').where('merchant_id', '=', row.id).execute();
  if (!userId) return;
  const assignment = { user_id: userId, merchant_id: row.id };
  await db.insertInto('merchant_assignments').values(assignment).execute();
}

/** Every call of its users and every payment checks the flag, so nothing else need be ended. */
async function saveBlock(merchant: OpenMerchant, { blocked, reason }: MerchantChanges) {
  const { services, db, row } = merchant;
  if (blocked === undefined || blocked === (row.blocked_at !== null)) return;

  await db
    .updateTable('merchants')
    .set({ blocked_at: blocked ? services.now() : null, block_reason: blocked ? reason : null })
    .where('id', '=', row.id)
    .execute();
  await auditMerchant(merchant, blocked ? 'merchant.blocked' : 'merchant.activated', {
    before: { blocked: !blocked },
    after: { blocked },
    reason,
  });
}

async function saveDocuments(merchant: OpenMerchant, { files, deletedFiles }: MerchantChanges) {
  for (const id of new Set(deletedFiles)) await removeDocument(merchant, id);
  for (const file of files ?? []) {
    await addMerchantDocument(merchant, { ...file, content: Buffer.from(file.content, 'base64') });
  }
}

/** What an edit is audited by. A block has an entry of its own. */
function auditedFieldsOf(row: MerchantRow) {
  const record = toMerchantRecord(row);
  const profile = Object.fromEntries(PROFILE_FIELDS.map((name) => [name, record[name]]));
  const { permissions, relationManager, relationManagerId } = record;
  return { ...profile, ...permissions, relationManager, relationManagerId };
}

export async function updateMerchant(merchant: OpenMerchant, changes: MerchantChanges) {
  checkFixedFields(merchant, changes);
  await saveProfile(merchant, changes);
  await saveServices(merchant, changes);
  await saveManager(merchant, changes);
  await saveDocuments(merchant, changes);
  await saveBlock(merchant, changes);

  const updated = await reopen(merchant);
  const difference = changesBetween(auditedFieldsOf(merchant.row), auditedFieldsOf(updated.row));
  if (!difference) return updated;

  // Until validation the processor's files keep the profile, and would undo an edit.
  if (PROFILE_FIELDS.some((name) => name in difference.after)) {
    requireValidated(merchant);
  }
  await auditMerchant(merchant, 'merchant.updated', { ...difference, reason: changes.reason });
  return updated;
}

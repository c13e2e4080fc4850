import { LIMITS, merchantsReport } from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import { wordKey } from '../../../platform/tabular/reader/text-cell';
import { importMerchants, lockInstitution, readDirectory } from '../../merchants';
import { emailsInUse, queueOwners } from '../owner-invitations';
import { refuseRivals } from '../reading/bulk-row';
import type { BulkKind, Importing, Plan, Verdict } from './bulk-kind';
import { groupBy } from './matching';
import {
  draftMerchant,
  indexDirectory,
  refuseAsForm,
  type Directory,
  type MerchantDraft,
  type MerchantRow,
  type MerchantRows,
} from './merchant-draft';
import { MERCHANT_FIELDS, type MerchantKey } from './merchant-fields';

const isSound = ({ rows }: MerchantDraft) => rows.every((row) => row.isSound);

/** A merchant that is set up is never changed by a file, and an export's row asks for nothing. */
function isLeftAlone(directory: Directory, code: string, rows: MerchantRows): boolean {
  const [first] = rows;
  const { businessName, status, ownerEmail } = first.values;
  const stored = directory.merchants.get(code);
  if (!stored?.isTaken) return stored !== undefined && status === 'fromFeed' && !ownerEmail;

  if (businessName && wordKey(businessName) !== wordKey(stored.name)) {
    first.refuse('merchantId', 'merchantSetUp', { name: stored.name });
  }
  for (const row of rows) {
    const { outletId } = row.values;
    if (outletId && directory.outlets.get(outletId)?.merchantCode !== code) {
      row.refuse('outletId', 'merchantSetUp', { name: stored.name });
    }
  }
  return true;
}

function checkIsNew(directory: Directory, code: string, [first]: MerchantRows): void {
  const padded = directory.byBareCode.get(code);
  if (padded && !directory.merchants.has(code)) {
    first.refuse('merchantId', 'lostZeros', { stored: padded.code });
  }
  if (first.values.status === 'blocked') first.refuse('status', 'merchantBlocked');
}

/** One address is one account. A SUB that names its MAIN's owner gets no invitation of its own. */
async function checkOwners(trx: Db, drafts: Map<string, MerchantDraft>): Promise<void> {
  for (const draft of drafts.values()) {
    const main = drafts.get(draft.setup.mainMerchantId ?? '');
    if (main !== draft && main?.ownerEmail === draft.ownerEmail) delete draft.ownerEmail;
  }
  const claims = [...drafts.values()].flatMap(({ rows: [row], ownerEmail }) =>
    ownerEmail ? [{ row, field: 'ownerEmail' as const, claim: ownerEmail }] : [],
  );
  refuseRivals(claims);

  const inUse = await emailsInUse(
    trx,
    claims.map(({ claim }) => claim),
  );
  for (const { row, claim } of claims) {
    if (inUse.has(claim)) refuseAsForm(row, 'ownerEmail', 'emailTaken');
  }
}

/** Comes after every other check, since a SUB cannot do without a MAIN that is left out. */
function checkFamilies(directory: Directory, drafts: Map<string, MerchantDraft>): void {
  for (const { setup, rows } of drafts.values()) {
    if (!setup.mainMerchantId || directory.merchants.get(setup.mainMerchantId)?.isMain) continue;
    const main = drafts.get(setup.mainMerchantId);
    if (main?.setup.merchantType === 'MAIN' && isSound(main)) continue;
    refuseAsForm(rows[0], 'mainMerchantId', 'notAMainMerchant');
  }
}

function verdictsOf(directory: Directory, draft: MerchantDraft): Verdict[] {
  const { setup, rows: _, outlets, manager, ...business } = draft;
  const { merchantId, groupId, mainMerchantId, eligibleCurrencies, services } = setup;
  const stored = directory.merchants.get(merchantId);
  const isRenamed = stored && stored.name !== business.businessName;
  return outlets.map(({ row, outletId, outletName }) => ({
    row: row.number,
    outcome: stored ? 'changed' : 'new',
    values: {
      ...{ ...business, merchantId, groupId, mainMerchantId, outletId, outletName },
      eligibleCurrencies: eligibleCurrencies.join(', '),
      services: services.join(','),
      relationManager: manager?.email,
    },
    before: isRenamed ? { businessName: stored.name } : undefined,
  }));
}

async function plan(trx: Db, importing: Importing, rows: MerchantRow[]): Promise<Plan> {
  const { services, caller, language } = importing;
  const directory = indexDirectory(await readDirectory(trx, caller));
  const groups = groupBy(rows, ({ values }) => values.merchantId ?? '');
  for (const row of groups.get('') ?? []) row.refuse('merchantId', 'required');
  groups.delete('');

  const leftAlone: MerchantRow[] = [];
  const drafts = new Map<string, MerchantDraft>();
  for (const [code, group] of groups) {
    if (isLeftAlone(directory, code, group)) {
      leftAlone.push(...group);
      continue;
    }
    checkIsNew(directory, code, group);
    const draft = draftMerchant(directory, code, group);
    if (draft) drafts.set(code, draft);
  }

  const outlets = [...drafts.values()].flatMap((draft) => draft.outlets);
  refuseRivals(
    outlets.map(({ row, outletId }) => ({ row, field: 'outletId' as const, claim: outletId })),
  );
  await checkOwners(trx, drafts);
  checkFamilies(directory, drafts);
  // A merchant is imported with all its outlets, or not at all.
  for (const group of groups.values()) {
    const faulty = group.find((row) => !row.isSound);
    for (const row of group.filter((each) => faulty && each.isSound)) {
      row.refuse('merchantId', 'merchantHasProblem', { otherRow: faulty?.number ?? 0 });
    }
  }

  const sound = [...drafts.values()].filter(isSound);
  const unchanged = leftAlone
    .filter((row) => row.isSound)
    .map(({ number, values: { merchantId, businessName } }): Verdict => {
      return { row: number, outcome: 'unchanged', values: { merchantId, businessName } };
    });
  return {
    verdicts: [...sound.flatMap((draft) => verdictsOf(directory, draft)), ...unchanged],
    emails: sound.filter(({ ownerEmail }) => ownerEmail).length,
    async store(importId) {
      const stored = await importMerchants(trx, { caller, importId, now: services.now() }, sound);
      const owners = stored.flatMap(({ id, ownerEmail: email, language: own }) =>
        email ? [{ import_id: importId, merchant_id: id, email, language: own ?? language }] : [],
      );
      await queueOwners(services, trx, owners);
    },
  };
}

export const merchantsKind: BulkKind<MerchantKey> = {
  permission: 'merchants:import',
  maxRows: LIMITS.bulkMerchantRows,
  fields: MERCHANT_FIELDS,
  report: merchantsReport,
  needsSecondAdmin: true,
  withPlan: (importing, rows, use) =>
    importing.services.db.transaction().execute(async (trx) => {
      await lockInstitution(trx, importing.caller.institution.id);
      return use(await plan(trx, importing, rows), trx);
    }),
};

import type { BulkKindName, BulkSettings } from '@tajir/contracts';
import type { Db } from '../../platform/database/database';
import { Refusal } from '../../platform/refusal';
import { recordAudit, type AuditEvent } from '../audit';
import { askOtherAdmins } from './ask-other-admins';
import { assessImport, type Asking } from './assess-import';
import { needsAnotherAdmin } from './describe-import';
import { forgetLayout, saveLayout } from './reading/layout';
import {
  changeImport,
  dropSurplusDrafts,
  findImport,
  isOpen,
  sealFile,
  type StoredImport,
} from './stored-imports';

function audit(
  trx: Db,
  { caller }: Asking,
  { id, kind, file_name }: Pick<StoredImport, 'id' | 'kind' | 'file_name'>,
  event: AuditEvent<'bulk_import'>,
  details?: object,
) {
  return recordAudit(trx, {
    action: `bulk_import.${event}`,
    actor: caller,
    institutionId: caller.institution.id,
    merchantId: caller.merchantId,
    subjectId: id,
    details: { kind, fileName: file_name, ...details },
  });
}

interface Upload {
  kind: BulkKindName;
  outletId?: string;
  fileName: string;
  file: Buffer;
}

export function storeDraft(asking: Asking, { kind, outletId, fileName, file }: Upload) {
  const { services, caller, language } = asking;
  const { defaultCurrency } = caller.institution;
  const settings: BulkSettings = {
    columns: {},
    defaults:
      kind === 'merchants'
        ? { eligibleCurrencies: defaultCurrency }
        : { currency: defaultCurrency, ...(outletId && { outletId }) },
    answers: {},
    skipsProblemRows: false,
  };

  return services.db.transaction().execute(async (trx) => {
    const draft = await trx
      .insertInto('bulk_imports')
      .values({
        institution_id: caller.institution.id,
        merchant_id: caller.merchantId,
        kind,
        status: 'DRAFT',
        file_name: fileName,
        sealed_file: sealFile(services, file),
        language,
        layout: 'proposed',
        settings: JSON.stringify(settings),
        created_at: services.now(),
        created_by: caller.userId,
      })
      .returning(['id', 'kind', 'file_name'])
      .executeTakeFirstOrThrow();
    await audit(trx, asking, draft, 'uploaded');
    await dropSurplusDrafts(trx, caller);
    return draft.id;
  });
}

/** What a second admin is shown must be what the first one submitted, so only a draft changes. */
export async function adjustDraft(
  { services, caller }: Asking,
  id: string,
  settings: BulkSettings,
) {
  const stored = await findImport(services.db, caller, id);
  const change = { settings: JSON.stringify(settings) };
  if (stored.status !== 'DRAFT' || !(await changeImport(services.db, stored, change))) {
    throw new Refusal('BULK_IMPORT_CLOSED');
  }
}

export async function discardImport(asking: Asking, id: string): Promise<void> {
  const stored = await findImport(asking.services.db, asking.caller, id);
  await asking.services.db.transaction().execute(async (trx) => {
    const change = { status: 'DISCARDED', sealed_file: null } as const;
    if (!isOpen(stored) || !(await changeImport(trx, stored, change))) {
      throw new Refusal('BULK_IMPORT_CLOSED');
    }
    await audit(trx, asking, stored, 'discarded');
  });
}

interface Decision {
  digest: string;
  savesMapping?: boolean;
}

async function decide(asking: Asking, stored: StoredImport, { digest, savesMapping }: Decision) {
  const { services, caller } = asking;
  const isHandedOn = await needsAnotherAdmin(asking, stored);
  if (isHandedOn && stored.status === 'SUBMITTED') throw new Refusal('BULK_NEEDS_SECOND_ADMIN');

  const { mayCommit } = await assessImport(asking, stored, async (assessment, trx) => {
    const { plan, table, settings, summary, fingerprint } = assessment;
    if (assessment.digest !== digest) throw new Refusal('PREVIEW_CHANGED');
    if (!assessment.mayCommit || !plan || !table) return;

    const now = services.now();
    const isOwn = await changeImport(trx, stored, {
      // Those that were assessed, in case another tab has adjusted them meanwhile.
      settings: JSON.stringify(settings),
      summary: JSON.stringify(summary),
      fingerprint,
      ...(isHandedOn
        ? { status: 'SUBMITTED' }
        : {
            status: 'COMMITTED',
            sealed_file: null,
            committed_at: now,
            committed_by: caller.userId,
          }),
    });
    if (!isOwn) throw new Refusal('BULK_IMPORT_CLOSED');

    const file = { kind: stored.kind, headers: table.headers, now };
    if (savesMapping) await saveLayout(trx, caller, file, settings);
    if (savesMapping === false) await forgetLayout(trx, caller, file);
    await (isHandedOn ? askOtherAdmins(asking, trx, stored) : plan.store(stored.id));
    await audit(trx, asking, stored, isHandedOn ? 'submitted' : 'committed', {
      newRows: summary.rows.new,
      changedRows: summary.rows.changed,
      unchangedRows: summary.rows.unchanged,
      rowsLeftOut: summary.rows.faulty,
    });
  });
  if (!mayCommit) throw new Refusal('BULK_IMPORT_NOT_READY');
}

/** Stores and sends the whole file, or nothing. A repeat, even a simultaneous one, does no more. */
export async function commitImport(asking: Asking, id: string, decision: Decision): Promise<void> {
  const read = () => findImport(asking.services.db, asking.caller, id);
  const stored = await read();
  try {
    await decide(asking, stored, decision);
  } catch (error) {
    if (!(error instanceof Refusal) || (await read()).status !== 'COMMITTED') throw error;
  }
}

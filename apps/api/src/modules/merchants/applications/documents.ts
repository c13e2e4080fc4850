import {
  APPLICATION_RULES,
  circularIssueDate,
  describeIssue,
  type DocumentFields,
  type FieldIssue,
} from '@tajir/contracts';
import { documentSlotsOf, isInSlot, type Day } from '@tajir/domain';
import * as v from 'valibot';
import { isOneOf } from '../../../platform/database/conditions';
import { idsOf } from '../../../platform/database/ids';
import type { FileReply } from '../../../platform/http/route';
import { Refusal } from '../../../platform/refusal';
import { decryptFile } from '../../../platform/secrets';
import { auditApplication } from './application-history';
import {
  documentsOf,
  findApplication,
  findDocument,
  isApplicant,
  todayFor,
  type DocumentRow,
} from './application-rows';
import { issueAt, refuseIfAny } from './field-faults';
import { requireEditable, type Acting, type LockedApplication } from './locked-application';
import { extensionOf, mediaTypeOf } from './media-type';

export interface NewDocument extends DocumentFields {
  fileName: string;
  content: Buffer;
}

function issueDateFaults(issuedOn: Day | undefined, today: Day): FieldIssue[] {
  const { issues = [] } = v.safeParse(v.object({ issuedOn: circularIssueDate(today) }), {
    issuedOn,
  });
  return issues.map(describeIssue);
}

export async function deleteDocuments({ trx }: LockedApplication, documents: DocumentRow[]) {
  await trx
    .deleteFrom('application_documents')
    .where((row) => isOneOf(row.ref('id'), idsOf(documents)))
    .execute();
}

export async function removeDocument(locked: LockedApplication, id: string): Promise<void> {
  const document = await findDocument(locked.trx, locked.row.id, id);
  requireEditable(locked);
  await deleteDocuments(locked, [document]);
  await auditApplication(locked, 'document_removed', { documentId: id, kind: document.kind });
}

/** The slot that the document goes into, once sure that it is asked for and has room. */
async function placeDocument(locked: LockedApplication, { kind, shareholderKey }: NewDocument) {
  const wanted = { kind, shareholderKey: shareholderKey ?? null };
  const slots = documentSlotsOf(locked.row.profile).filter((slot) => slot.kind === kind);
  if (!slots.some((slot) => isInSlot(wanted, slot))) {
    refuseIfAny([issueAt(slots.length > 0 ? 'shareholderKey' : 'kind', 'documentNotAsked')]);
  }

  const { documentsPerKind: perKind, documents: total } = APPLICATION_RULES;
  const stored = await documentsOf(locked.trx, locked.row.id);
  if (stored.length >= total || stored.filter((each) => isInSlot(each, wanted)).length >= perKind) {
    throw new Refusal('TOO_MANY_DOCUMENTS', { values: { perKind, total } });
  }
  return wanted;
}

export async function addDocument(
  locked: LockedApplication,
  document: NewDocument,
): Promise<DocumentRow> {
  const { services, caller, trx, row } = locked;
  if (row.is_without_documents) throw new Refusal('SAVED_WITHOUT_DOCUMENTS');
  requireEditable(locked);

  const mediaType = mediaTypeOf(document.content);
  if (!mediaType) throw new Refusal('UNSUPPORTED_DOCUMENT');
  if (document.replaces) await removeDocument(locked, document.replaces);
  const { kind, shareholderKey } = await placeDocument(locked, document);
  const isCircular = kind === 'commercialCircular';
  if (isCircular) refuseIfAny(issueDateFaults(document.issuedOn, todayFor(services, caller)));

  const { id } = await trx
    .insertInto('application_documents')
    .values({
      application_id: row.id,
      kind,
      shareholder_key: shareholderKey,
      issued_on: isCircular ? document.issuedOn : null,
      file_name: document.fileName || `${kind}.${extensionOf(mediaType)}`,
      media_type: mediaType,
      bytes: document.content.length,
      sealed: services.secrets.encrypt(document.content),
      uploaded_at: services.now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await auditApplication(locked, 'document_added', { documentId: id, kind });
  return findDocument(trx, row.id, id);
}

export async function readDocument(
  { services, caller }: Acting,
  { id, documentId }: { id: string; documentId: string },
): Promise<FileReply> {
  const { db, secrets } = services;
  const row = await findApplication(db, caller, id);
  const { kind, mediaType } = await findDocument(db, row.id, documentId);
  const { sealed } = await db
    .selectFrom('application_documents')
    .select('sealed')
    .where('id', '=', documentId)
    .executeTakeFirstOrThrow(() => new Refusal('NOT_FOUND'));
  const content = decryptFile(secrets, sealed);

  if (!isApplicant(caller)) {
    await auditApplication({ services, trx: db, caller, row }, 'document_viewed', {
      documentId,
      kind,
    });
  }
  return {
    // The sender's name for it could carry any extension.
    fileName: `${row.number}-${kind}.${extensionOf(mediaType)}`,
    contentType: mediaType,
    content,
  };
}

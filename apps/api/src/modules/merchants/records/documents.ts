import { MAX_MERCHANT_DOCUMENTS, type MerchantDocument } from '@tajir/contracts';
import type { DocumentKind } from '@tajir/domain';
import type { Db } from '../../../platform/database/database';
import { isUuid } from '../../../platform/database/ids';
import type { FileReply } from '../../../platform/http/route';
import { notFound, Refusal } from '../../../platform/refusal';
import { decryptFile } from '../../../platform/secrets';
import { extensionOf, mediaTypeOf } from '../applications/media-type';
import { auditMerchant, type OpenMerchant } from './open-merchant';

const COPIED = ['kind', 'file_name', 'media_type', 'bytes', 'sealed', 'uploaded_at'] as const;

/** Starts a merchant's documents from those of its application, which keeps its own. */
export async function copyDocuments(trx: Db, applicationId: string, merchantId: string) {
  const documents = trx
    .selectFrom('application_documents')
    .select((row) => [row.cast(row.val(merchantId), 'bigint').as('merchant_id'), ...COPIED])
    .where('application_id', '=', applicationId)
    .orderBy('position');
  await trx
    .insertInto('merchant_documents')
    .columns(['merchant_id', ...COPIED])
    .expression(documents)
    .execute();
}

export async function listDocuments({ db, row }: OpenMerchant): Promise<MerchantDocument[]> {
  const documents = await db
    .selectFrom('merchant_documents')
    .select(['id', 'kind', 'file_name as fileName', 'media_type as mediaType', 'bytes'])
    .select('uploaded_at')
    .where('merchant_id', '=', row.id)
    .orderBy('position')
    .execute();
  return documents.map((each) => ({ ...each, uploadedAt: each.uploaded_at.toISOString() }));
}

export async function addMerchantDocument(
  merchant: OpenMerchant,
  { kind, content, ...given }: { kind: DocumentKind; fileName: string; content: Buffer },
): Promise<MerchantDocument> {
  const { services, db, row } = merchant;
  const mediaType = mediaTypeOf(content);
  if (!mediaType) throw new Refusal('UNSUPPORTED_DOCUMENT');
  if ((await listDocuments(merchant)).length >= MAX_MERCHANT_DOCUMENTS) {
    throw new Refusal('TOO_MANY_MERCHANT_DOCUMENTS', { values: { total: MAX_MERCHANT_DOCUMENTS } });
  }

  const fileName = given.fileName || `${kind}.${extensionOf(mediaType)}`;
  const now = services.now();
  const { id } = await db
    .insertInto('merchant_documents')
    .values({
      merchant_id: row.id,
      kind,
      file_name: fileName,
      media_type: mediaType,
      bytes: content.length,
      sealed: services.secrets.encrypt(content),
      uploaded_at: now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await auditMerchant(merchant, 'merchant.document_added', { documentId: id, kind, fileName });
  return { id, kind, fileName, mediaType, bytes: content.length, uploadedAt: now.toISOString() };
}

export async function removeDocument(merchant: OpenMerchant, documentId: string): Promise<void> {
  if (!isUuid(documentId)) throw notFound();
  const removed = await merchant.db
    .deleteFrom('merchant_documents')
    .where('merchant_id', '=', merchant.row.id)
    .where('id', '=', documentId)
    .returning(['kind', 'file_name as fileName'])
    .executeTakeFirstOrThrow(notFound);
  await auditMerchant(merchant, 'merchant.document_removed', { documentId, ...removed });
}

export async function readDocument(merchant: OpenMerchant, documentId: string): Promise<FileReply> {
  const { services, db, row } = merchant;
  if (!isUuid(documentId)) throw notFound();
  const { kind, fileName, mediaType, sealed } = await db
    .selectFrom('merchant_documents')
    .select(['kind', 'file_name as fileName', 'media_type as mediaType', 'sealed'])
    .where('merchant_id', '=', row.id)
    .where('id', '=', documentId)
    .executeTakeFirstOrThrow(notFound);
  const content = decryptFile(services.secrets, sealed);

  await auditMerchant(merchant, 'merchant.document_viewed', { documentId, kind, fileName });
  return {
    fileName: `${row.code}-${kind}.${extensionOf(mediaType)}`,
    contentType: mediaType,
    content,
  };
}

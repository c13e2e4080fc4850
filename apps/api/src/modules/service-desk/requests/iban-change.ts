import { requestLabel, type NewIbanRequest } from '@tajir/contracts';
import { maskIban } from '@tajir/domain';
import type { Caller } from '../../../platform/http/caller';
import type { FileReply } from '../../../platform/http/route';
import { fieldRefusal, notFound, Refusal } from '../../../platform/refusal';
import { decryptFile } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { recordAudit } from '../../audit';
import { extensionOf, mediaTypeOf } from '../../merchants';
import { auditBooks, type Books } from '../../payments';
import { asMerchant, storeRequest } from './create-request';
import { isStaff } from './request-rights';
import { findRequest } from './request-rows';

export function requestIbanChange(
  services: Services,
  caller: Caller,
  { merchantId, iban, message }: NewIbanRequest,
  advice: Buffer,
): Promise<string> {
  const mediaType = mediaTypeOf(advice);
  if (!mediaType) throw new Refusal('UNSUPPORTED_DOCUMENT');

  return asMerchant(services, caller, merchantId, async (books) => {
    if (iban === books.merchant.iban) throw fieldRefusal('iban', 'alreadyYours');
    const id = await storeRequest(books, { requestType: 'ibanChange', message }, { iban });
    await books.trx
      .insertInto('bank_advices')
      .values({ request_id: id, media_type: mediaType, sealed: services.secrets.encrypt(advice) })
      .execute();
    return id;
  });
}

export async function readBankAdvice(
  { db, secrets }: Services,
  caller: Caller,
  id: string,
): Promise<FileReply> {
  const request = await findRequest(db, caller, id);
  const { media_type: mediaType, sealed } = await db
    .selectFrom('bank_advices')
    .selectAll()
    .where('request_id', '=', request.id)
    .executeTakeFirstOrThrow(notFound);
  const content = decryptFile(secrets, sealed);

  const number = requestLabel(request.number);
  if (isStaff(caller)) {
    await recordAudit(db, {
      action: 'request.advice_viewed',
      actor: caller,
      institutionId: request.institution_id,
      merchantId: request.merchant_id,
      subjectId: request.id,
      details: { number },
    });
  }
  return {
    fileName: `${number}-bank-advice.${extensionOf(mediaType)}`,
    contentType: mediaType,
    content,
  };
}

export async function changeIban(books: Books, iban: string): Promise<void> {
  const { trx, merchant } = books;
  await trx.updateTable('merchants').set({ iban }).where('id', '=', merchant.id).execute();
  await auditBooks(books, 'merchant.iban_changed', merchant.id, {
    before: { iban: merchant.iban && maskIban(merchant.iban) },
    after: { iban: maskIban(iban) },
  });
}

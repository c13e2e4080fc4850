import { INVOICING_RULES, type DocumentMediaType } from '@tajir/contracts';
import { sql } from 'kysely';
import { isOneOf } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { isUuid } from '../../../platform/database/ids';
import type { Caller } from '../../../platform/http/caller';
import type { FileReply } from '../../../platform/http/route';
import type { Job } from '../../../platform/jobs/job';
import { fieldRefusal, notFound, Refusal } from '../../../platform/refusal';
import { later } from '../../../platform/time';
import { extensionOf, mediaTypeOf, visibleMerchants } from '../../merchants';
import type { Books } from '../../payments';
import { merchantOfRecord } from '../outlet-records';

export async function storeImage({ trx, merchant, now }: Books, content: Buffer): Promise<string> {
  if (!merchant.is_invoicing_enabled) throw new Refusal('INVOICING_NOT_ENABLED');
  const mediaType = mediaTypeOf(content);
  if (!mediaType?.startsWith('image/')) throw new Refusal('UNSUPPORTED_IMAGE');

  const { id } = await trx
    .insertInto('product_images')
    .values({ merchant_id: merchant.id, media_type: mediaType, content, created_at: now })
    .returning('id')
    .executeTakeFirstOrThrow();

  const surplus = trx
    .selectFrom('product_images')
    .select('id')
    .where('merchant_id', '=', merchant.id)
    .where('product_id', 'is', null)
    .orderBy('created_at', 'desc')
    .offset(INVOICING_RULES.unsavedImages);
  await trx.deleteFrom('product_images').where('id', 'in', surplus).execute();
  return id;
}

/** Gives a product exactly these images, in this order. Each is its own, or a new upload. */
export async function setImages({ trx, merchant }: Books, productId: string, imageIds: string[]) {
  const ids = [...new Set(imageIds)];
  const { productImages: most } = INVOICING_RULES;
  if (ids.length > most) throw fieldRefusal('images', 'tooMany', String(most));
  if (!ids.every(isUuid)) throw fieldRefusal('images', 'imageMissing');

  for (const [position, id] of ids.entries()) {
    await trx
      .updateTable('product_images')
      .set({ product_id: productId, position })
      .where('id', '=', id)
      .where('merchant_id', '=', merchant.id)
      .where((eb) => eb('product_id', 'is', null).or('product_id', '=', productId))
      .returning('id')
      .executeTakeFirstOrThrow(() => fieldRefusal('images', 'imageMissing'));
  }
  await trx
    .deleteFrom('product_images')
    .where('product_id', '=', productId)
    .where((eb) => eb.not(isOneOf(sql.ref('id'), ids)))
    .execute();
}

export async function readImage(db: Db, caller: Caller, id: string): Promise<FileReply> {
  if (!isUuid(id)) throw notFound();
  const image = await db
    .selectFrom('product_images')
    .select(['product_id', 'media_type', 'content'])
    .$narrowType<{ media_type: DocumentMediaType }>()
    .where('id', '=', id)
    .where('merchant_id', 'in', visibleMerchants(db, caller).select('merchants.id'))
    .executeTakeFirstOrThrow(notFound);
  if (image.product_id) await merchantOfRecord(db, caller, 'products', image.product_id);

  return {
    fileName: `${id}.${extensionOf(image.media_type)}`,
    contentType: image.media_type,
    content: Buffer.from(image.content),
  };
}

/** Deletes the uploads of forms that were never saved. */
export const purgeImagesJob: Job<object> = {
  name: 'purge-product-images',
  cron: '25 * * * *',
  retryLimit: 2,
  retryDelaySeconds: 60,
  timeoutSeconds: 600,
  async run({ db, now }) {
    await db
      .deleteFrom('product_images')
      .where('product_id', 'is', null)
      .where('created_at', '<', later(now(), { days: -1 }))
      .execute();
  },
};

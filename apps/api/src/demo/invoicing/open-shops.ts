import { createCustomer, createProduct, storeImage } from '../../modules/invoicing';
import { findPlace } from '../../modules/payments';
import { currencyOfSku, DEMO_SHOPS, LOW_STOCK_THRESHOLD, type DemoShop } from './demo-catalogue';
import { drawPicture } from './product-pictures';
import type { Stage } from './stage';

async function stockShelves(stage: Stage, outletId: string, shop: DemoShop) {
  const products = [];
  for (const [sku, name, costPrice, salePrice, stock, picture] of shop.products.toReversed()) {
    stage.pause(5);
    const currency = currencyOfSku(sku);
    const id = await stage.inBooks(stage.owner, async (books) =>
      createProduct(books, outletId, {
        ...{ sku, name, currency, costPrice, salePrice, stock },
        threshold: LOW_STOCK_THRESHOLD,
        images: picture && [await storeImage(books, drawPicture(picture))],
      }),
    );
    products.unshift({ id, sku, currency, stock });
  }
  return products;
}

/** Adds every outlet's products and customers. Returns the customers by mailbox. */
export async function openShops(stage: Stage) {
  const { services, owner, random } = stage;
  const customers = [];
  let lastLine = 700;

  // Lists show the newest first, and should open on the main outlet.
  for (const shop of DEMO_SHOPS.toReversed()) {
    const { outletId } = await findPlace(services.db, owner, shop);
    const products = await stockShelves(stage, outletId, shop);

    for (const [name, mailbox, language, street] of shop.customers) {
      stage.pause(15);
      const [firstName = '', lastName = ''] = name.split(' ');
      const contact = {
        email: `${mailbox}@mail.example`,
        phone: `+9647700000${++lastLine}`,
        language,
      };
      const id = await stage.inBooks(owner, (books) =>
        createCustomer(books, outletId, {
          ...{ firstName, lastName, ...contact, street },
          country: { en: 'Iraq', ar: 'العراق', ckb: 'عێراق' }[language],
          city: shop.city,
          building: String(random.between(2, 90)),
          floor: String(random.between(1, 5)),
        }),
      );
      customers.push({ id, mailbox, name, contact, outletId, shop, products });
    }
  }
  return customers;
}

export type Regular = Awaited<ReturnType<typeof openShops>>[number];

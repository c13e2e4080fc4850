import { issueOrder, mergeOrders } from '../../modules/invoicing';
import { createLinks, latestLinkOfOrder } from '../../modules/payments';
import { DEMO_LINKS, DEMO_ORDERS, type DemoLink, type DemoOrder, type Turn } from './demo-sales';
import { openShops, type Regular } from './open-shops';
import type { Stage } from './stage';
import { takeTurns } from './take-turns';

const DAYS_OF_HISTORY = 60;
const PLENTIFUL_STOCK = 100;
/** Instalments of these last days are still to be paid. */
const RECENT_DAYS = 7;

function itemsOf({ random }: Stage, { products }: Regular, { basket }: DemoOrder) {
  if (basket) {
    return products.flatMap(({ id, sku }) =>
      basket[sku] ? { itemId: id, quantity: basket[sku] } : [],
    );
  }
  return products
    .filter(({ stock, currency }) => stock >= PLENTIFUL_STOCK && currency === products[0]?.currency)
    .map(({ id }) => ({ itemId: id, quantity: random.between(1, 6), draw: random.next() }))
    .toSorted((a, b) => a.draw - b.draw)
    .slice(0, random.between(2, 4));
}

async function sellOrder(stage: Stage, customer: Regular, order: DemoOrder, previousId = '') {
  const seller = stage.sellerAt(customer.shop.outletId);
  const terms = { customerId: customer.id, items: itemsOf(stage, customer, order), ...order.terms };
  const orderId = await stage.inBooks(seller, (books) =>
    issueOrder(books, customer.outletId, terms),
  );
  if (order.isMerged) {
    stage.pause(5);
    await stage.inBooks(seller, (books) => mergeOrders(books, [previousId, orderId], 'email'));
  }

  const link = await latestLinkOfOrder(stage.services.db, orderId);
  if (link) await takeTurns(stage, { linkId: link.id, orderId }, order.turns);
  return orderId;
}

async function sendLink(stage: Stage, { link }: DemoLink, payer?: Regular): Promise<string> {
  const type = link.count ? 'recurring' : 'normal';
  const [id = ''] = await createLinks(stage.services, stage.sellerAt(link.outletId), {
    gateway: 'sandbox',
    language: 'ar',
    links: [{ ...link, type, payerName: payer?.name, ...payer?.contact }],
  });
  return id;
}

async function answerInstalments(stage: Stage, parentId: string, turns: Turn[]) {
  const open = await stage.services.db
    .selectFrom('payment_links')
    .select('id as linkId')
    .where('parent_id', '=', parentId)
    .where('status', '=', 'PENDING')
    .execute();
  for (const instalment of open) await takeTurns(stage, instalment, turns);
}

/** Two months of a merchant's orders and links, day by day up to yesterday. */
export async function actOutSales(stage: Stage): Promise<void> {
  await stage.beginDay(DAYS_OF_HISTORY);
  const regulars = new Map((await openShops(stage)).map((each) => [each.mailbox, each]));
  const latestOrders = new Map<Regular, string>();
  const recurringLinks = new Map<string, Turn[]>();

  for (let daysAgo = DAYS_OF_HISTORY - 1; daysAgo > 0; daysAgo -= 1) {
    await stage.beginDay(daysAgo);

    for (const order of DEMO_ORDERS.filter((each) => each.daysAgo === daysAgo)) {
      const customer = regulars.get(order.customer);
      if (!customer) throw new Error(`The demo has no customer ${order.customer}`);
      stage.pause(180);
      latestOrders.set(
        customer,
        await sellOrder(stage, customer, order, latestOrders.get(customer)),
      );
    }

    for (const demoLink of DEMO_LINKS.filter((each) => each.daysAgo === daysAgo)) {
      stage.pause(120);
      const linkId = await sendLink(stage, demoLink, regulars.get(demoLink.payer ?? ''));
      if (demoLink.link.count) recurringLinks.set(linkId, demoLink.turns);
      else await takeTurns(stage, { linkId }, demoLink.turns);
    }

    if (daysAgo <= RECENT_DAYS) continue;
    for (const [id, turns] of recurringLinks) await answerInstalments(stage, id, turns);
  }
}

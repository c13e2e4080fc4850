import { download } from '@tajir/api-client';
import { payerEndpoints, type PayerPage } from '@tajir/contracts';
import { formatAmount, leftToRight } from '@tajir/domain';
import { formatCount, useLanguage } from '@tajir/i18n';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button';
import { DownloadButton } from './download-button';
import classes from './payer.module.css';
import { Fact, isZero, Money, OwnWords } from './values';

const LINES_AT_FIRST = 6;

type Order = PayerPage['orders'][number];

function OrderLines({ items, currency }: { items: Order['items']; currency: string }) {
  const { t } = useTranslation();
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      <ul className={classes.lines}>
        {(showsAll ? items : items.slice(0, LINES_AT_FIRST)).map((line, position) => (
          <li key={position}>
            <div>
              <OwnWords text={line.name} />
              <p className={classes.aside}>
                <bdi dir="ltr">
                  {formatCount(line.quantity)} × {formatAmount(line.price, currency)}
                </bdi>
              </p>
            </div>
            <Money amount={line.amount} currency={currency} />
          </li>
        ))}
      </ul>
      {items.length > LINES_AT_FIRST && (
        <Button variant="plain" onClick={() => setShowsAll(!showsAll)}>
          {showsAll
            ? t('payer.details.showFewer')
            : t('payer.details.showAll', { lines: items.length })}
        </Button>
      )}
    </>
  );
}

type SumName = 'amount' | 'subtotal' | 'discount' | 'tax' | 'invoiceTotal' | 'surcharge' | 'total';
type Sum = [name: SumName, amount: string];

/** Those that are zero are left out. The last is the total. */
function Sums({ sums, currency }: { sums: Sum[]; currency: string }) {
  const { t } = useTranslation();
  return (
    <dl className={classes.facts} data-sums>
      {sums.map(([name, amount]) => (
        <Fact key={name} label={t(`payer.details.${name}`)}>
          {!isZero(amount) && <Money amount={amount} currency={currency} />}
        </Fact>
      ))}
    </dl>
  );
}

interface DetailsProps {
  token: string;
  page: PayerPage;
}

function InvoiceCard({ token, page, order }: DetailsProps & { order: Order }) {
  const { t } = useTranslation();
  const { language } = useLanguage();
  const fetchInvoice = () =>
    download(payerEndpoints.downloadPayerInvoice, {
      params: { token, id: order.id },
      query: { language },
    });

  const sums: Sum[] = [
    ['subtotal', order.subtotal],
    ['discount', `-${order.discount}`],
    ['tax', order.tax],
  ];
  if (page.orders.length > 1) sums.push(['invoiceTotal', order.total]);
  else sums.push(['surcharge', page.surcharge], ['total', page.total]);

  return (
    <section className={classes.card}>
      <h2>{t('payer.details.invoice', { label: leftToRight(order.label) })}</h2>
      <OrderLines items={order.items} currency={page.currency} />
      <Sums sums={sums} currency={page.currency} />
      {order.note && (
        <p className={classes.note}>
          <OwnWords text={order.note} />
        </p>
      )}
      <DownloadButton
        label={t('payer.downloadInvoice')}
        variant="outlined"
        fetchFile={fetchInvoice}
      />
    </section>
  );
}

/** What the total is made of. */
export function LinkDetails({ token, page }: DetailsProps) {
  const { t } = useTranslation();
  const { orders, amount, surcharge, total, currency } = page;
  if (page.state === 'canceled' || page.state === 'expired') return null;

  const needsSummary = orders.length > 1 || (orders.length === 0 && !isZero(surcharge));
  const sums: Sum[] = [
    ['amount', amount],
    ['surcharge', surcharge],
    ['total', total],
  ];
  return (
    <>
      {orders.map((order) => (
        <InvoiceCard key={order.id} token={token} page={page} order={order} />
      ))}
      {needsSummary && (
        <section className={classes.card}>
          <h2>{t('payer.details.title')}</h2>
          <Sums sums={sums} currency={currency} />
        </section>
      )}
    </>
  );
}

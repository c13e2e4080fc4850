import { useDebouncedValue } from '@mantine/hooks';
import {
  IconAddressBook,
  IconArrowsExchange,
  IconBuildingStore,
  IconFileInvoice,
} from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { searchEndpoints, type SearchResults, type Session } from '@tajir/contracts';
import { cutTypedCardNumbers, dayInZone, withoutUnfinishedCard } from '@tajir/domain';
import { DateTime, Identifier, Money } from '@tajir/ui-kit';
import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import { useQuery } from '../loading/use-query';
import { fullName } from '../session/full-name';
import { useSession } from '../session/use-session';
import type { Hit, HitGroup } from './hit';

const TYPING_PAUSE_MS = 200;

type Found<Kind extends keyof SearchResults> = SearchResults[Kind][number];

const merchantHit = ({ merchantId, merchantName }: Found<'merchants'>): Hit => ({
  to: `/merchants/${encodeURIComponent(merchantId)}`,
  icon: IconBuildingStore,
  label: merchantName,
  aside: <Identifier value={merchantId} />,
});

/** Opens in its drawer, over the transactions of its day. */
function transactionHit(found: Found<'transactions'>, session: Session, t: TFunction): Hit {
  const { id, merchantId, transactionDate, cardNumber, rrn } = found;
  const { timeZone } = session.institution;
  const isStaff = session.merchantId === null;
  const day = dayInZone(new Date(transactionDate), timeZone);
  const query = { ...(isStaff && { merchantId }), from: day, to: day, open: id };

  return {
    to: `/transactions?${new URLSearchParams(query).toString()}`,
    icon: IconArrowsExchange,
    label: (
      <>
        {t(`reports.transactions.choices.type.${found.type}`)}{' '}
        {cardNumber && <Identifier value={cardNumber} />}
      </>
    ),
    details: [
      <DateTime key="date" value={transactionDate} timeZone={timeZone} />,
      isStaff ? found.merchantName : found.outletName,
      rrn && <Identifier key="rrn" value={rrn} />,
    ],
    aside: <Money amount={found.amount} currency={found.currency} />,
  };
}

const orderHit = (order: Found<'orders'>, t: TFunction): Hit => ({
  to: `/orders/${order.id}`,
  icon: IconFileInvoice,
  label: <Identifier value={order.label} />,
  details: [order.customerName, t(`reports.orders.choices.status.${order.status}`)],
  aside: <Money amount={order.total} currency={order.currency} />,
});

const customerHit = (customer: Found<'customers'>): Hit => ({
  to: `/customers/${customer.id}`,
  icon: IconAddressBook,
  label: fullName(customer),
  details: [customer.email, <Identifier key="phone" value={customer.phone} />],
});

/** What the server finds for the text, which is never sent with a whole card number in it. */
export function useRecordHits(typed: string) {
  const { t } = useTranslation();
  const session = useSession();
  const text = withoutUnfinishedCard(cutTypedCardNumbers(typed.trim()));
  const [settled] = useDebouncedValue(text, TYPING_PAUSE_MS);

  const { data, errorMessage } = useQuery(text && text === settled ? text : null, (signal) =>
    call(searchEndpoints.search, { body: { text } }, { signal, silent: true }),
  );

  const groups: HitGroup[] = data
    ? [
        { title: t('search.groups.merchants'), hits: data.merchants.map(merchantHit) },
        {
          title: t('shell.navigation.transactions'),
          hits: data.transactions.map((found) => transactionHit(found, session, t)),
        },
        { title: t('shell.navigation.customers'), hits: data.customers.map(customerHit) },
        {
          title: t('shell.navigation.orders'),
          hits: data.orders.map((order) => orderHit(order, t)),
        },
      ]
    : [];
  return { groups, errorMessage, isSearching: text !== '' && !data && !errorMessage };
}

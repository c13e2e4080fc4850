import { Anchor, Stack } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import type { PaymentException } from '@tajir/contracts';
import { dayInZone } from '@tajir/domain';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';

interface RowLink {
  name: 'authorization' | 'batch' | 'sale' | 'firstCharge' | 'secondCharge';
  path: string;
  params: Record<string, string | null>;
}

function linksOf(exception: PaymentException, timeZone: string): RowLink[] {
  const { kind, date, currency, rowId, firstChargeId, firstChargeDate, cardNumber } = exception;
  const path = '/transactions';

  switch (kind) {
    case 'not_settled':
      return [{ name: 'authorization', path: '/authorizations', params: { open: rowId } }];
    case 'not_paid_out':
      return [
        { name: 'batch', path, params: { dateBasis: 'settlement', payoutId: 'none', currency } },
      ];
    case 'wrong_fee':
      return [{ name: 'sale', path, params: { open: rowId } }];
    case 'double_charge': {
      const from = firstChargeDate ? dayInZone(new Date(firstChargeDate), timeZone) : date;
      const both = { from, search: cardNumber?.slice(-4) ?? null };
      return [
        { name: 'firstCharge', path, params: { ...both, open: firstChargeId } },
        { name: 'secondCharge', path, params: { ...both, open: rowId } },
      ];
    }
  }
}

/** Leads to the rows behind an exception, in the list of their day. */
export function ExceptionLinks({ exception }: { exception: PaymentException }) {
  const { t } = useTranslation();
  const { merchantId: ownId, institution } = useSession();
  const { date, merchantId } = exception;

  function searchOf({ params }: RowLink) {
    const all = { from: date, to: date, merchantId: ownId ? null : merchantId, ...params };
    const given = Object.entries(all).flatMap(([name, value]) => (value ? [[name, value]] : []));
    return new URLSearchParams(given).toString();
  }

  return (
    <Stack gap={6} align="flex-start">
      {linksOf(exception, institution.timeZone).map((link) => (
        <Anchor key={link.name} component={Link} size="sm" to={`${link.path}?${searchOf(link)}`}>
          {t(`exceptions.links.${link.name}`)}
        </Anchor>
      ))}
    </Stack>
  );
}

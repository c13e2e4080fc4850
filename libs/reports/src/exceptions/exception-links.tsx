import { Anchor, Stack } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import type { PaymentException } from '@tajir/contracts';
import { dayInZone } from '@tajir/domain';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useReportLink } from '../scope/use-report-link';

interface RowLink {
  name: 'authorization' | 'batch' | 'sale' | 'firstCharge' | 'secondCharge';
  path: string;
  params: Record<string, string>;
}

function linksOf(exception: PaymentException, timeZone: string): RowLink[] {
  const { kind, date, currency, firstChargeId, firstChargeDate, cardNumber } = exception;
  const [path, open] = ['/transactions', exception.rowId ?? ''];

  switch (kind) {
    case 'not_settled':
      return [{ name: 'authorization', path: '/authorizations', params: { open } }];
    case 'not_paid_out':
      return [
        { name: 'batch', path, params: { dateBasis: 'settlement', payoutId: 'none', currency } },
      ];
    case 'wrong_fee':
      return [{ name: 'sale', path, params: { open } }];
    case 'double_charge': {
      const from = firstChargeDate ? dayInZone(new Date(firstChargeDate), timeZone) : date;
      const both = { from, search: cardNumber?.slice(-4) ?? '' };
      return [
        { name: 'firstCharge', path, params: { ...both, open: firstChargeId ?? '' } },
        { name: 'secondCharge', path, params: { ...both, open } },
      ];
    }
  }
}

/** Leads to the rows behind an exception, in the list of their day. */
export function ExceptionLinks({ exception }: { exception: PaymentException }) {
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;
  const linkTo = useReportLink(exception.merchantId);
  const day = { from: exception.date, to: exception.date };

  return (
    <Stack gap={6} align="flex-start">
      {linksOf(exception, timeZone).map(({ name, path, params }) => (
        <Anchor key={name} component={Link} size="sm" to={linkTo(path, { ...day, ...params })}>
          {t(`exceptions.links.${name}`)}
        </Anchor>
      ))}
    </Stack>
  );
}

import { useSession } from '@tajir/auth-session';
import type { PaymentException } from '@tajir/contracts';
import {
  formatCode,
  formatDay,
  formatInstant,
  formatMoney,
  formatPercentage,
  useLanguage,
} from '@tajir/i18n';
import { useTranslation } from 'react-i18next';

/** Why an exception is listed, with its figures: in a few words, and in full. */
export function useReason(exception: PaymentException) {
  const { t } = useTranslation();
  const { language } = useLanguage();
  const { timeZone } = useSession().institution;
  const { kind, currency, dueDate, contractPercentage } = exception;

  const money = (amount: string | null) => amount && formatMoney(amount, currency, language);
  const moment = (instant: string | null) =>
    instant && formatInstant(instant, language, { timeZone, withSeconds: true });
  const figures = {
    amount: money(exception.amount),
    sale: money(exception.saleAmount),
    charged: money(exception.chargedFee),
    agreed: money(exception.contractFee),
    rate: contractPercentage && formatCode(formatPercentage(contractPercentage), language),
    day: formatDay(exception.date, language),
    due: dueDate && formatDay(dueDate, language),
    first: moment(exception.firstChargeDate),
    second: moment(exception.transactionDate),
    lastFour: exception.cardNumber?.slice(-4),
  };

  return {
    brief: t(`exceptions.kinds.${kind}.brief`, figures),
    full: t(`exceptions.kinds.${kind}.reason`, figures),
    advice: t(`exceptions.kinds.${kind}.advice`),
  };
}

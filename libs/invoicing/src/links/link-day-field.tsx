import { UpcomingDayField, type DayFieldProps } from '@tajir/ui-kit';
import { useInvoicingScope } from '../shared/use-invoicing-scope';

/** A day to come, on the institution's calendar. */
export function LinkDayField(props: DayFieldProps & { earliest?: string }) {
  const { today, institution } = useInvoicingScope();
  return <UpcomingDayField {...props} today={today} weekend={institution.weekend} />;
}

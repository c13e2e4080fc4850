import { Button, Stack } from '@mantine/core';
import { linksReport, type Surcharge } from '@tajir/contracts';
import { useReportWords } from '@tajir/data-kit';
import { applyRate, parseCharge, readTypedDecimal, toDecimal } from '@tajir/domain';
import { DetailList, FormFailure, Money, SettingsCard } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { knownFacts } from '../../payments/facts';
import { useInvoicingScope } from '../../shared/use-invoicing-scope';
import { typedInstalmentDays } from '../instalment-days';
import { SchedulePreview } from '../schedule-preview';
import type { LinkFormProps } from './use-link-form';

/** What the server will work out, in minor units. Nothing, until the amount can be charged. */
function chargeOf(typed: string, currency: string, rate?: Surcharge) {
  const amount = parseCharge(readTypedDecimal(typed) ?? '', currency);
  if (!amount.ok) return undefined;

  const applied = rate && applyRate(rate, amount.minor, currency);
  const surcharge = applied?.ok ? applied.minor : 0n;
  return { amount: amount.minor, surcharge, total: amount.minor + surcharge };
}

export function LinkSummary({ form }: LinkFormProps) {
  const { t } = useTranslation();
  const words = useReportWords(linksReport);
  const { surcharges } = useInvoicingScope().permissions;
  const { type, amount, currency, startDate, frequency, count, paymentLinks } = form.values;

  const rate = surcharges.find((each) => each.currency === currency);
  const charge = chargeOf(amount, currency, rate);
  const days =
    type === 'recurring' ? typedInstalmentDays({ first: startDate, frequency, count }) : [];
  const money = (minor?: bigint) =>
    minor === undefined ? '—' : <Money amount={toDecimal(minor, currency)} currency={currency} />;

  return (
    <SettingsCard title={t('links.form.summary')}>
      <Stack>
        <DetailList
          variant="sum"
          items={knownFacts([
            { label: words.header('amount'), value: money(charge?.amount) },
            { label: words.header('surcharge'), value: rate && money(charge?.surcharge) },
            {
              label: t(`links.form.${type === 'recurring' ? 'payerPaysEach' : 'payerPays'}`),
              value: money(charge?.total),
            },
          ])}
        />
        <SchedulePreview days={days} />
        {charge && days.length > 1 && (
          <DetailList
            variant="sum"
            items={[
              { label: t('links.form.inAll'), value: money(charge.total * BigInt(days.length)) },
            ]}
          />
        )}
        <FormFailure>{form.failure}</FormFailure>
        <Button type="submit" loading={form.submitting}>
          {t('links.form.submit', { count: paymentLinks.length })}
        </Button>
      </Stack>
    </SettingsCard>
  );
}

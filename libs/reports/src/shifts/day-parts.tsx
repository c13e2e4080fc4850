import { Text } from '@mantine/core';
import { OUTSIDE_SHIFTS, type ShiftClose } from '@tajir/contracts';
import { useAddress } from '@tajir/data-kit';
import { inReadersDigits } from '@tajir/i18n';
import { Litres, Money } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { ChoiceCard, ChoiceCards } from '../choice-cards/choice-cards';
import { usePartName } from './use-shifts';

/** The day at a glance: what each shift sold, as links to their closes. */
export function DayParts({ close }: { close: ShiftClose }) {
  const { t } = useTranslation();
  const { linkWith } = useAddress();
  const nameOf = usePartName();

  return (
    <ChoiceCards label={t('shifts.title')}>
      {close.parts.map(({ key, shift, totals }) => (
        <ChoiceCard
          key={key}
          to={linkWith({ day: close.day, shift: key })}
          name={nameOf(key, shift)}
          code={shift ? inReadersDigits(`${shift.start}–${shift.end}`) : undefined}
          isChosen={key === close.part.key}
          needsAttention={key === OUTSIDE_SHIFTS && totals.length > 0}
        >
          {totals.map(({ currency, gross, litres }) => (
            <div key={currency}>
              <Text fz="lg" fw={600}>
                <Money amount={gross} currency={currency} />
              </Text>
              <Litres value={litres} />
            </div>
          ))}
          {totals.length === 0 && <Text c="dimmed">{t('shifts.noSales')}</Text>}
        </ChoiceCard>
      ))}
    </ChoiceCards>
  );
}

import { IconArrowDownRight, IconArrowUpRight, IconMinus } from '@tabler/icons-react';
import { useFormat } from '@tajir/i18n';
import { Money } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import classes from './dashboard.module.css';
import {
  changeOf,
  formatPercent,
  MEASURE_NAMES,
  MEASURES,
  type Change,
  type MeasureName,
} from './measures';
import type { DashboardPart } from './row-addresses';
import { Tile } from './tile';

const ARROWS = { up: IconArrowUpRight, down: IconArrowDownRight, same: IconMinus };

/** They add up: sales, refunds and chargebacks, less fees, make the net. */
export function HeadlineFigures({ figures, addresses }: DashboardPart) {
  const { t } = useTranslation();
  const { formatMoney } = useFormat();
  const { currency, totals, previousTotals } = figures;

  return (
    <section className={classes.headline} aria-label={t('table.totals.label', { currency })}>
      {MEASURE_NAMES.map((name) => (
        <Tile
          key={name}
          label={t(`dashboard.measures.${name}`)}
          figure={<Money amount={totals[name]} currency={currency} />}
          to={addresses.transactions({ type: MEASURES[name].types })}
        >
          {previousTotals && (
            <>
              <ChangeNote name={name} {...changeOf(name, totals, previousTotals)} />
              <div>
                {t('dashboard.before', { figure: formatMoney(previousTotals[name], currency) })}
              </div>
            </>
          )}
        </Tile>
      ))}
    </section>
  );
}

function ChangeNote({ name, direction, ratio }: Change & { name: MeasureName }) {
  const { t } = useTranslation();
  const { formatCode } = useFormat();
  const { moreIs } = MEASURES[name];
  const Arrow = ARROWS[direction];

  const isGood = (direction === 'up') === (moreIs === 'good');
  const tone = isGood ? 'good' : 'bad';

  return (
    <div className={classes.change} data-tone={moreIs && direction !== 'same' ? tone : undefined}>
      <Arrow size={14} aria-hidden />
      {direction === 'same' || ratio === undefined
        ? t(`dashboard.change.${direction}`)
        : t(`dashboard.change.${direction}By`, { percent: formatCode(formatPercent(ratio)) })}
    </div>
  );
}

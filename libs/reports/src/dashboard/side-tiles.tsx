import { useSelectedOutlet } from '@tajir/auth-session';
import type { Approvals } from '@tajir/contracts';
import type { Day } from '@tajir/domain';
import { useFormat } from '@tajir/i18n';
import { DayText, Money } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { formatPercent } from './measures';
import type { DashboardPart } from './row-addresses';
import { Tile } from './tile';

const UNKNOWN = '–';

export function PayoutTiles({ figures, addresses, today }: DashboardPart & { today: Day }) {
  const { t } = useTranslation();
  const outlet = useSelectedOutlet();
  const { currency, payouts } = figures;
  if (!payouts) return null;

  const { lastPayout, notPaidOut } = payouts;
  return (
    <>
      <Tile
        label={t('dashboard.payouts.notPaidOut')}
        figure={<Money amount={notPaidOut} currency={currency} />}
        to={addresses.notPaidOut(today)}
      >
        {t('dashboard.payouts.asOfToday')}
      </Tile>
      <Tile
        label={t('dashboard.payouts.last')}
        figure={lastPayout ? <Money amount={lastPayout.amount} currency={currency} /> : UNKNOWN}
        to={addresses.payouts(lastPayout?.id)}
      >
        {lastPayout ? (
          <DayText value={lastPayout.date} />
        ) : (
          t(outlet ? 'dashboard.payouts.noneOfOutlet' : 'dashboard.payouts.none')
        )}
      </Tile>
    </>
  );
}

export function ApprovalRate({ figures, addresses }: DashboardPart) {
  const { t } = useTranslation();
  const { formatCode } = useFormat();
  const { approvals, previousApprovals: previous } = figures;
  const rateOf = ({ approved, attempts }: Approvals) =>
    formatCode(formatPercent(approved / attempts));

  return (
    <Tile
      label={t('dashboard.approvals.rate')}
      figure={approvals.attempts > 0 ? rateOf(approvals) : UNKNOWN}
      to={addresses.attempts()}
    >
      <div>
        {approvals.attempts > 0
          ? t('dashboard.approvals.count', approvals)
          : t('dashboard.approvals.none')}
      </div>
      {previous && previous.attempts > 0 && (
        <div>{t('dashboard.before', { figure: rateOf(previous) })}</div>
      )}
    </Tile>
  );
}

import { Button } from '@mantine/core';
import { IconCalendarOff, IconSearch } from '@tabler/icons-react';
import { EmptyState } from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReportTexts } from './report-model';

interface ReportEmptyStateProps {
  texts: ReportTexts;
  /** The scope has no rows at all, so no filter is to blame. */
  isUnused: boolean;
  /** Offered while there are no rows at all. */
  firstAction?: ReactNode;
  /** Given while a search or a chip narrows the list. */
  onClearFilters?: () => void;
  /** Given while a period narrows the list. */
  onShowAllTime?: () => void;
}

export function ReportEmptyState(props: ReportEmptyStateProps) {
  const { texts, isUnused, firstAction, onClearFilters, onShowAllTime } = props;
  const { t } = useTranslation();

  if (isUnused) {
    return (
      <EmptyState
        title={texts.nothingYet}
        description={texts.nothingYetHint}
        action={firstAction}
      />
    );
  }

  const allTimeButton = onShowAllTime && (
    <Button variant="default" onClick={onShowAllTime}>
      {t(`dataKit.report.${onClearFilters ? 'searchAllTime' : 'showAllTime'}`)}
    </Button>
  );

  if (!onClearFilters) {
    return (
      <EmptyState
        icon={IconCalendarOff}
        title={texts.noneInPeriod ?? texts.noMatches}
        description={t('dataKit.report.tryAnotherPeriod')}
        action={allTimeButton}
      />
    );
  }

  return (
    <EmptyState
      icon={IconSearch}
      title={texts.noMatches}
      description={t(`dataKit.report.${onShowAllTime ? 'onlyPeriodSearched' : 'tryOtherFilters'}`)}
      action={
        <>
          {allTimeButton}
          <Button variant="default" onClick={onClearFilters}>
            {t('table.filters.clearAll')}
          </Button>
        </>
      }
    />
  );
}

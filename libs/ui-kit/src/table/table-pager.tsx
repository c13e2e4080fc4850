import { Button, Group, NativeSelect, Text } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { formatCount } from '@tajir/i18n';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './data-table.module.css';
import { PAGE_SIZES, type Paging } from './table-model';

interface TablePagerProps {
  paging: Paging;
  rowsOnPage: number;
  rowCount?: number;
  onTurn: () => void;
}

export function TablePager({ paging, rowsOnPage, rowCount, onTurn }: TablePagerProps) {
  const { t } = useTranslation();
  const pageSizeId = useId();

  const rowsBefore = paging.pageIndex * paging.pageSize;
  const range = { first: rowsBefore + 1, last: rowsBefore + rowsOnPage };
  // The last page tells the length of a list that the server does not count.
  const total = rowCount ?? (paging.hasNext ? undefined : range.last);
  const position =
    total === undefined
      ? t('table.paging.range', range)
      : t('table.paging.rangeOfTotal', { ...range, total });

  const fitsAnyPage = rowsOnPage > 0 && !paging.hasNext && range.last <= PAGE_SIZES[0];
  if (fitsAnyPage) {
    return (
      <Text className={classes.count} size="sm" c="dimmed">
        {position}
      </Text>
    );
  }

  const turn = (toPage: () => void) => () => {
    toPage();
    onTurn();
  };

  return (
    <nav className={classes.pager} aria-label={t('table.paging.label')}>
      <Text size="sm" fw={500} aria-live="polite">
        {rowsOnPage > 0 && position}
      </Text>

      <Group gap="xs">
        <Text component="label" htmlFor={pageSizeId} size="sm" c="dimmed">
          {t('table.paging.pageSize')}
        </Text>
        <NativeSelect
          id={pageSizeId}
          size="xs"
          me="sm"
          data={PAGE_SIZES.map((size) => ({ value: String(size), label: formatCount(size) }))}
          value={paging.pageSize}
          onChange={({ target }) => paging.setPageSize(PAGE_SIZES[target.selectedIndex] ?? 25)}
        />
        <TurnButton isEnabled={paging.pageIndex > 0} onClick={turn(paging.toPrevious)}>
          <IconChevronLeft size={14} aria-hidden />
          {t('table.paging.previous')}
        </TurnButton>
        <TurnButton isEnabled={paging.hasNext} onClick={turn(paging.toNext)}>
          {t('table.paging.next')}
          <IconChevronRight size={14} aria-hidden />
        </TurnButton>
      </Group>
    </nav>
  );
}

interface TurnButtonProps {
  isEnabled: boolean;
  onClick: () => void;
  children: ReactNode;
}

/** Never truly `disabled`, which would drop the keyboard's focus each time a page loads. */
function TurnButton({ isEnabled, onClick, children }: TurnButtonProps) {
  return (
    <Button
      variant="default"
      size="xs"
      classNames={{ root: classes.turn, label: classes.turnLabel }}
      aria-disabled={!isEnabled}
      data-disabled={!isEnabled || undefined}
      onClick={isEnabled ? onClick : undefined}
    >
      {children}
    </Button>
  );
}

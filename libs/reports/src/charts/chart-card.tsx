import { ActionIcon, Text, Title, Tooltip } from '@mantine/core';
import { IconChartBar, IconTable } from '@tabler/icons-react';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './chart-card.module.css';
import { ChartTable, type ChartTableData } from './chart-table';

interface ChartCardProps {
  title: string;
  description?: ReactNode;
  controls?: ReactNode;
  /** The same figures, which the reader may choose instead. */
  table: ChartTableData;
  /** Takes the chart's place while the table has no rows. */
  emptyText?: string;
  children: ReactNode;
}

export function ChartCard(props: ChartCardProps) {
  const { title, description, controls, table, emptyText, children } = props;
  const { t } = useTranslation();
  const titleId = useId();
  const [isTable, setTable] = useState(false);

  const isEmpty = table.rows.length === 0;
  const switchLabel = t(isTable ? 'dashboard.showChart' : 'dashboard.showTable');
  const SwitchIcon = isTable ? IconChartBar : IconTable;
  const content = isTable ? <ChartTable labelledBy={titleId} {...table} /> : children;

  return (
    <section className={classes.card} aria-labelledby={titleId}>
      <div className={classes.heading}>
        <div className={classes.titles}>
          <Title id={titleId} order={2} size="h4">
            {title}
          </Title>
          <Text component="div" size="xs" c="dimmed">
            {description}
          </Text>
        </div>
        {controls}
        {!isEmpty && (
          <Tooltip label={switchLabel}>
            <ActionIcon
              variant="subtle"
              color="gray"
              aria-label={switchLabel}
              onClick={() => setTable(!isTable)}
            >
              <SwitchIcon size={17} stroke={1.6} aria-hidden />
            </ActionIcon>
          </Tooltip>
        )}
      </div>
      {isEmpty ? <p className={classes.empty}>{emptyText}</p> : content}
    </section>
  );
}

import { terminalCalls, TerminalCriteria, terminalsReport } from '@tajir/contracts';
import { ListView, useList } from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';
import type { ScopedViewProps } from '../scope/report-scope';
import { reportSource } from '../scope/report-source';
import { useReportChips } from '../scope/use-report-chips';
import { TerminalDetail } from './terminal-detail';

export function TerminalsView({ scope, outletChoices }: ScopedViewProps) {
  const { t } = useTranslation();
  const chips = useReportChips(terminalsReport);
  const source = reportSource(terminalsReport, terminalCalls, scope);

  const list = useList({
    report: terminalsReport,
    schema: TerminalCriteria,
    source,
    dates: { label: t('directory.terminals.lastUsed') },
    filters: chips.outlet(outletChoices),
  });

  return (
    <ListView
      list={list}
      texts={t('directory.terminals.list', { returnObjects: true })}
      detail={{
        title: t('directory.terminals.one'),
        load: source.loadRecord,
        render: (terminal) => <TerminalDetail terminal={terminal} />,
      }}
    />
  );
}

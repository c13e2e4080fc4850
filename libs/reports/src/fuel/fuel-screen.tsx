import { fuelCalls, FuelCriteria, fuelReport } from '@tajir/contracts';
import { ReportView } from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';
import { useAuthorizationList } from '../authorizations/use-authorization-list';
import { OwnReport } from '../scope/own-report';
import type { ScopedViewProps } from '../scope/report-scope';
import { reportSource } from '../scope/report-source';
import { useFuelFilters } from './use-fuel-filters';

export const FuelScreen = () => <OwnReport report={fuelReport} View={FuelView} />;

function FuelView({ scope }: ScopedViewProps) {
  const { t } = useTranslation();
  const fuelFilters = useFuelFilters(scope);
  const source = reportSource(fuelReport, fuelCalls, scope);
  const { view, chips, countRows } = useAuthorizationList(source.loadRecord);

  return (
    <ReportView
      {...view}
      report={fuelReport}
      schema={FuelCriteria}
      source={source}
      filters={[...fuelFilters, chips.status, chips.type, chips.currency]}
      texts={{
        search: t('fuel.search'),
        countRows,
        ...t('fuel.empty', { returnObjects: true }),
      }}
    />
  );
}

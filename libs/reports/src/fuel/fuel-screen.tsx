import { fuelCalls, FuelCriteria, fuelReport } from '@tajir/contracts';
import { ReportView } from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';
import { AUTHORIZATION_CELLS } from '../authorizations/authorization-cells';
import { AuthorizationDetail } from '../authorizations/authorization-detail';
import { OwnReport } from '../scope/own-report';
import type { ScopedViewProps } from '../scope/report-scope';
import { reportSource } from '../scope/report-source';
import { useFuelFilters } from './use-fuel-filters';

export const FuelScreen = () => <OwnReport report={fuelReport} View={FuelView} />;

function FuelView({ scope }: ScopedViewProps) {
  const { t } = useTranslation();
  const filters = useFuelFilters(scope);
  const source = reportSource(fuelReport, fuelCalls, scope);

  return (
    <ReportView
      report={fuelReport}
      schema={FuelCriteria}
      source={source}
      dates={{ label: t('authorizations.filters.date'), defaultPeriod: 'last30Days' }}
      filters={filters}
      cells={AUTHORIZATION_CELLS}
      detail={{
        title: t('authorizations.detail.title'),
        load: source.loadRecord,
        render: (authorization) => <AuthorizationDetail authorization={authorization} />,
      }}
      texts={{
        search: t('fuel.search'),
        countRows: (count) => t('authorizations.count', { count }),
        ...t('fuel.empty', { returnObjects: true }),
      }}
    />
  );
}

import { Divider, Group, MultiSelect, Select } from '@mantine/core';
import { useAddress } from '@tajir/data-kit';
import { PageHeader } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { useOwnScope } from '../scope/own-report';
import { outletOptions } from '../scope/use-report-chips';
import { FAMILY_REPORTS, MERCHANT_REPORTS, type AnalyticsReport } from './analytics-reports';

/** What means the same in every report, and so outlives a change of report. */
const SHARED_PARAMS = ['outlets', 'period', 'from', 'to'];

export function AnalyticsScreen() {
  const { t } = useTranslation();
  const { params, change } = useAddress();
  const { scope, outletChoices = [], outletName } = useOwnScope();

  const isChosen = ({ name }: AnalyticsReport) => name === params.get('report');
  const familyReport = FAMILY_REPORTS.find(isChosen);
  const { name, View }: AnalyticsReport =
    familyReport ?? MERCHANT_REPORTS.find(isChosen) ?? MERCHANT_REPORTS[0];

  const options = outletOptions(outletChoices);
  const outlets = params
    .getAll('outlets')
    .filter((code) => options.some(({ value }) => value === code));

  function chooseReport(report: string | null) {
    const ownParams = [...params.keys()].filter((param) => !SHARED_PARAMS.includes(param));
    if (report)
      change({ ...Object.fromEntries(ownParams.map((param) => [param, undefined])), report });
  }

  const itemsOf = (reports: readonly AnalyticsReport[]) =>
    reports.map((report) => ({ value: report.name, label: t(report.title) }));

  return (
    <>
      <PageHeader
        title={t('analytics.title')}
        description={
          outletName && !familyReport ? <bdi>{outletName}</bdi> : t('analytics.description')
        }
      />
      <Group align="start" wrap="nowrap">
        <Select
          label={t('analytics.report')}
          w={280}
          maxDropdownHeight={400}
          allowDeselect={false}
          data={[
            { group: t('analytics.ofMerchant'), items: itemsOf(MERCHANT_REPORTS) },
            { group: t('analytics.ofFamily'), items: itemsOf(FAMILY_REPORTS) },
          ]}
          value={name}
          onChange={chooseReport}
        />
        {!familyReport && options.length > 0 && (
          <MultiSelect
            label={t('analytics.outlets')}
            placeholder={outlets.length === 0 ? t('analytics.allOutlets') : undefined}
            nothingFoundMessage={t('ui.noMatches')}
            miw={280}
            searchable
            data={options}
            value={outlets}
            onChange={(chosen) => change({ outlets: chosen, open: undefined })}
          />
        )}
      </Group>
      <Divider my="md" />
      <View key={name} scope={outlets.length > 0 ? { ...scope, outlets } : scope} />
    </>
  );
}

import { Stack } from '@mantine/core';
import { IconBuildingStore, IconDeviceMobile } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import {
  outletCalls,
  outletsReport,
  terminalCalls,
  terminalsReport,
  type OutletColumn,
  type OutletSummary,
  type Terminal,
  type TerminalColumn,
} from '@tajir/contracts';
import { useReportColumns } from '@tajir/data-kit';
import type { MerchantProps } from '../merchant-props';
import { DirectorySection } from './directory-section';
import { OutletForm } from './outlet-form';
import { TerminalForm } from './terminal-form';

const OUTLET_COLUMNS: OutletColumn[] = [
  'outletName',
  'outletId',
  'city',
  'address',
  'lastTransactionDate',
  'terminalCount',
];

const pick = <Column extends { key: string }>(all: Column[], keys: readonly string[]) =>
  keys
    .flatMap((key) => all.filter((column) => column.key === key))
    .map((column) => ({ ...column, isSortable: false }));

export function OutletsTab(props: MerchantProps) {
  const { merchantId, outletCount, terminalCount } = props.merchant;
  const outletColumns = useReportColumns<OutletColumn, OutletSummary>(outletsReport).all;
  const terminalColumns = useReportColumns<TerminalColumn, Terminal>(terminalsReport).all;

  return (
    <Stack gap="xl">
      <DirectorySection<OutletSummary>
        {...props}
        subject="outlets"
        icon={IconBuildingStore}
        count={outletCount}
        columns={pick(outletColumns, OUTLET_COLUMNS)}
        nameOf={({ outletId, outletName }) => outletName || outletId}
        load={(request, signal) =>
          call(outletCalls.merchant, { query: {}, body: { merchantId, ...request } }, { signal })
        }
        Form={OutletForm}
      />
      <DirectorySection<Terminal>
        {...props}
        subject="terminals"
        icon={IconDeviceMobile}
        count={terminalCount}
        columns={pick(terminalColumns, terminalsReport.mainColumns)}
        nameOf={({ terminalId }) => terminalId}
        load={(request, signal) =>
          call(terminalCalls.merchant, { query: {}, body: { merchantId, ...request } }, { signal })
        }
        Form={TerminalForm}
      />
    </Stack>
  );
}

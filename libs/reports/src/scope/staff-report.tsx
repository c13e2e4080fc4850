import { useSession } from '@tajir/auth-session';
import { Code, type ReportDefinition } from '@tajir/contracts';
import { ReportHeader, useAddress } from '@tajir/data-kit';
import type { ComponentType } from 'react';
import * as v from 'valibot';
import { MerchantPicker } from '../merchants/merchant-picker';
import { useMerchantOutlets } from '../merchants/use-merchant-outlets';
import type { ScopedViewProps } from './report-scope';

/** Address parameters that mean nothing for another merchant. */
const MERCHANT_BOUND = {
  outletId: undefined,
  terminalId: undefined,
  payoutId: undefined,
  open: undefined,
};

interface StaffReportProps {
  report: ReportDefinition;
  View: ComponentType<ScopedViewProps>;
}

/** A report's screen in the back office: of one merchant, or of all that the user may see. */
export function StaffReport({ report, View }: StaffReportProps) {
  const { env } = useSession().institution;
  const { params, change } = useAddress();
  const merchantId = v.parse(v.fallback(v.nullable(Code), null), params.get('merchantId'));
  const outlets = useMerchantOutlets(merchantId);

  return (
    <>
      <ReportHeader
        report={report}
        actions={
          <MerchantPicker
            merchantId={merchantId}
            onChange={(chosen) => change({ merchantId: chosen, ...MERCHANT_BOUND })}
            onClear={() => change({ merchantId: undefined, ...MERCHANT_BOUND })}
          />
        }
      />
      <View
        scope={{ env, merchantId: merchantId ?? undefined }}
        outletChoices={merchantId === null ? undefined : outlets}
      />
    </>
  );
}

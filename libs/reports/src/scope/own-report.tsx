import { useOutlets, useSelectedOutlet, useSession } from '@tajir/auth-session';
import type { ReportDefinition } from '@tajir/contracts';
import { ReportHeader } from '@tajir/data-kit';
import type { ComponentType, ReactNode } from 'react';
import type { ScopedViewProps } from './report-scope';

/** The signed-in merchant, with all its outlets or the one selected in the shell. */
export function useOwnScope() {
  const { merchantId, institution } = useSession();
  const outlets = useOutlets();
  const outlet = useSelectedOutlet();
  if (merchantId === null) throw new Error('Only a merchant has reports of its own.');

  return {
    scope: { env: institution.env, merchantId, outletId: outlet?.outletId },
    outletChoices: !outlet && outlets.length > 1 ? outlets : undefined,
    outletName: outlet?.outletName,
  };
}

interface OwnReportProps {
  report: ReportDefinition;
  View: ComponentType<ScopedViewProps>;
  actions?: ReactNode;
}

/** A report's screen in the merchant portal. */
export function OwnReport({ report, View, actions }: OwnReportProps) {
  const { outletName, ...viewProps } = useOwnScope();
  return (
    <>
      <ReportHeader report={report} scopeName={outletName} actions={actions} />
      <View {...viewProps} />
    </>
  );
}

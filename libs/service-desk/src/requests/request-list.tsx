import { call, download } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import {
  acrossMerchants,
  REQUEST_STATUSES,
  REQUEST_TYPES,
  RequestCriteria,
  requestEndpoints as endpoints,
  requestsReport,
  ServiceRequest,
  type RequestColumn,
} from '@tajir/contracts';
import {
  choiceFilter,
  ListView,
  useList,
  useReportWords,
  type ReportSource,
} from '@tajir/data-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { requestPath } from './request-paths';
import { RequestStatusBadge } from './request-status-badge';

const ACROSS_MERCHANTS = acrossMerchants<RequestColumn>(requestsReport);
const PARTIES = ServiceRequest.entries.waitingFor.wrapped.options;

interface RequestListProps {
  /** Without it, every merchant that a member of staff may see. */
  merchantId?: string;
  outletId?: string;
  firstAction?: ReactNode;
}

function useSource({
  merchantId,
  outletId,
}: RequestListProps): ReportSource<RequestColumn, ServiceRequest, RequestCriteria> {
  const fiCode = useSession().institution.code;

  return {
    key: [fiCode, merchantId, outletId],
    loadPage(request, signal) {
      const filters = outletId
        ? { ...request.filters, outletId: { eq: outletId } }
        : request.filters;
      const query = { ...request, filters };
      return merchantId
        ? call(endpoints.listMerchantRequests, { params: { merchantId }, query }, { signal })
        : call(endpoints.listInstitutionRequests, { params: { fiCode }, query }, { signal });
    },
    download: (criteria, { format, ...layout }) =>
      download(endpoints.exportRequests, {
        query: { type: format },
        body: { merchantId, outletId, ...criteria, ...layout },
      }),
  };
}

export function RequestList(props: RequestListProps) {
  const { t } = useTranslation();
  const words = useReportWords(requestsReport);
  const list = useList<RequestColumn, ServiceRequest, RequestCriteria>({
    report: props.merchantId ? requestsReport : ACROSS_MERCHANTS,
    schema: RequestCriteria,
    source: useSource(props),
    dates: { label: words.header('requestedOn') },
    filters: [
      choiceFilter(words, 'status', REQUEST_STATUSES),
      choiceFilter(words, 'requestType', REQUEST_TYPES),
      choiceFilter(words, 'waitingFor', PARTIES),
    ],
  });

  return (
    <ListView
      list={list}
      cells={{
        status: ({ status }) => <RequestStatusBadge status={status} />,
        message: ({ message, requestType }) => (
          <bdi>{message === requestType ? words.choice('requestType', requestType) : message}</bdi>
        ),
      }}
      texts={{
        search: t(props.merchantId ? 'requests.search' : 'requests.staffSearch'),
        ...t('requests.empty', { returnObjects: true }),
      }}
      rowLink={requestPath}
      firstAction={props.firstAction}
    />
  );
}

/** One merchant's requests, for its page in the back office. */
export function StaffRequestsList({ merchantId }: { merchantId: string }) {
  return <RequestList merchantId={merchantId} />;
}

import { call, download } from '@tajir/api-client';
import {
  LINK_STATUSES,
  LINK_TYPES,
  LinkCriteria,
  linkEndpoints,
  linksReport,
  type PaymentLink,
} from '@tajir/contracts';
import { choiceFilter, useList, useReportWords } from '@tajir/data-kit';
import { useInvoicingScope } from '../shared/use-invoicing-scope';

export type LinkColumn = (typeof linksReport.columns)[number]['key'];

export function useLinkList() {
  const words = useReportWords<string>(linksReport);
  const { query: scope } = useInvoicingScope();

  return useList<LinkColumn, PaymentLink, LinkCriteria>({
    report: linksReport,
    schema: LinkCriteria,
    source: {
      key: scope,
      loadPage: (request, signal) =>
        call(linkEndpoints.listLinks, { query: { ...scope, ...request } }, { signal }),
      download: (criteria, { format, ...layout }) =>
        download(linkEndpoints.exportLinks, {
          query: { type: format },
          body: { ...scope, ...criteria, ...layout },
        }),
    },
    dates: { label: words.header('createdAt') },
    filters: [
      choiceFilter(words, 'status', LINK_STATUSES),
      choiceFilter(words, 'type', LINK_TYPES),
      { kind: 'currency', field: 'currency', label: words.header('currency') },
      choiceFilter(words, 'attention', ['flagged']),
    ],
  });
}

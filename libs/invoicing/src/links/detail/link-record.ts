import { call, type CallOptions } from '@tajir/api-client';
import {
  INVOICING_RULES,
  linkEndpoints,
  type PaymentLink,
  type PaymentLinkDetail,
} from '@tajir/contracts';

/** All that a link's drawer shows. */
export interface LinkRecord extends PaymentLinkDetail {
  /** Those that a recurring link has sent, earliest first. */
  instalments: PaymentLink[];
}

export async function loadLinkRecord(id: string, options: CallOptions): Promise<LinkRecord> {
  const link = await call(linkEndpoints.getLink, { params: { id } }, options);
  if (link.sentCount === 0) return { ...link, instalments: [] };

  const query = { filters: { parentId: { eq: id } }, limit: INVOICING_RULES.instalments };
  const { data } = await call(linkEndpoints.listLinks, { query }, options);
  return {
    ...link,
    instalments: data.toSorted((a, b) => Number(a.instalment) - Number(b.instalment)),
  };
}

export const isOpen = ({ status }: PaymentLink) => status === 'PENDING' || status === 'INACTIVE';

export function awaitsNews(link: LinkRecord): boolean {
  const refunds = link.payments.flatMap((payment) => payment.refunds);
  return (
    [link, ...link.instalments].some(isOpen) || refunds.some(({ status }) => status === 'PENDING')
  );
}

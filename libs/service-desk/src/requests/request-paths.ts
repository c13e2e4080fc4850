import type { BankProduct, RequestType, ServiceType } from '@tajir/contracts';

export const REQUESTS_PATH = '/requests';

export const requestPath = ({ id }: { id: string }) => `${REQUESTS_PATH}/${id}`;

export const newRequestPath = (type: RequestType, service?: ServiceType) =>
  `${REQUESTS_PATH}/new?${new URLSearchParams({ type, ...(service && { service }) })}`;

export const applyPath = (product: BankProduct) => `/apply/${product}`;

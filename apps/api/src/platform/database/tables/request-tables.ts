import type {
  DocumentMediaType,
  ReplyKind,
  RequestedSale,
  RequestStatus,
  RequestType,
  ServiceType,
} from '@tajir/contracts';
import type { Generated, JSONColumnType } from 'kysely';

export interface RequestsTable {
  id: Generated<string>;
  number: number;
  institution_id: string;
  merchant_id: string;
  outlet_id: string | null;
  terminal_id: string | null;
  type: RequestType;
  service_type: ServiceType | null;
  status: RequestStatus;
  message: string;
  first_name: string;
  last_name: string;
  email: string;
  phone: string | null;
  quantity: number | null;
  sale: JSONColumnType<RequestedSale | null, string | undefined>;
  amount_minor: string | null;
  currency: string | null;
  iban: string | null;
  website: string | null;
  claimed_merchant_code: string | null;
  search_text: string;
  is_answered: Generated<boolean>;
  created_by: string;
  created_by_name: string;
  created_at: Date;
  updated_by_name: string;
  updated_at: Date;
  approved_by: string | null;
  closed_by_name: string | null;
  closed_at: Date | null;
}

export interface RequestTables {
  requests: RequestsTable;
  request_replies: {
    id: Generated<string>;
    request_id: string;
    kind: ReplyKind;
    is_by_staff: boolean;
    author_name: string;
    message: string | null;
    created_at: Date;
  };
  bank_advices: {
    request_id: string;
    media_type: DocumentMediaType;
    sealed: Uint8Array;
  };
}

import type { ApplicationTables } from './application-tables';
import type { AuditTables } from './audit-tables';
import type { BookTables } from './book-tables';
import type { BulkTables } from './bulk-tables';
import type { ExceptionTables } from './exception-tables';
import type { FeedTables } from './feed-tables';
import type { IdentityTables } from './identity-tables';
import type { ImportTables } from './import-tables';
import type { MerchantTables } from './merchant-tables';
import type { LegalTables } from './legal-tables';
import type { MessageTables } from './message-tables';
import type { NotificationTables } from './notification-tables';
import type { OrderTables } from './order-tables';
import type { PaymentTables } from './payment-tables';
import type { RateTables } from './rate-tables';
import type { RequestTables } from './request-tables';
import type { SandboxTables } from './sandbox-tables';
import type { SecretTables } from './secret-tables';
import type { ShiftTables } from './shift-tables';

/** The schema as the migrations leave it. `bigint`, `numeric` and `date` columns are read as text. */
export type Tables = MerchantTables &
  IdentityTables &
  RateTables &
  AuditTables &
  ExceptionTables &
  FeedTables &
  BookTables &
  BulkTables &
  ImportTables &
  ApplicationTables &
  MessageTables &
  LegalTables &
  NotificationTables &
  OrderTables &
  RequestTables &
  SandboxTables &
  SecretTables &
  ShiftTables &
  PaymentTables;

import type { PaymentMethod } from '@tajir/contracts';
import { defineEvent } from '../../platform/events';
import type { Books } from './books/books';

/** By card or in cash. Its timeline already says so. */
export const orderPaid = defineEvent<{ books: Books; orderId: string; method: PaymentMethod }>();

/** A refund of it has been completed. Its timeline already says so. */
export const orderRefunded = defineEvent<{ books: Books; orderId: string; isInFull: boolean }>();

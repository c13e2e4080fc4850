import { call } from '@tajir/api-client';
import {
  notificationEndpoints as endpoints,
  pageOf,
  SentAnnouncement,
  type EndpointInput,
} from '@tajir/contracts';
import * as v from 'valibot';

// These calls also serve merchants, so their answers are narrowed to what staff get.

type ListQuery = EndpointInput<typeof endpoints.listNotifications>['query'];

export const listAnnouncements = async (query: ListQuery, signal: AbortSignal) =>
  v.parse(pageOf(SentAnnouncement), await call(endpoints.listNotifications, { query }, { signal }));

export const getAnnouncement = async (id: string, signal: AbortSignal) =>
  v.parse(
    SentAnnouncement,
    await call(endpoints.getNotification, { params: { id }, query: {} }, { signal }),
  );

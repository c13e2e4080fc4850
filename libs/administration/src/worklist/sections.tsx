import {
  IconClockPause,
  IconDeviceMobileOff,
  IconFileCheck,
  IconFileImport,
  IconMessages,
  IconTableImport,
  IconTrendingDown,
} from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { fullName } from '@tajir/auth-session';
import { worklistEndpoints as endpoints } from '@tajir/contracts';
import { dayInZone } from '@tajir/domain';
import { formatPercentage } from '@tajir/i18n';
import { Identifier, StatusBadge } from '@tajir/ui-kit';
import { DueBadge } from '../applications/application-status';
import { defineSection, type Reader, type Section } from './section-model';

const merchantPath = (merchantId: string) => `/merchants/${encodeURIComponent(merchantId)}`;

const openFor = (days: number, t: Reader['t']) =>
  days === 0 ? t('worklist.openedToday') : t('worklist.openFor', { count: days });

const applications = defineSection({
  name: 'applications',
  icon: IconFileCheck,
  permission: endpoints.listDueApplications.permission,
  load: (query, signal) => call(endpoints.listDueApplications, { query }, { signal }),
  toTask: (application, { t }) => ({
    to: `/applications/${application.id}`,
    title: application.businessName,
    details: [
      <Identifier key="number" value={application.number} />,
      t(application.status === 'APPROVED' ? 'worklist.awaitsSetup' : 'worklist.awaitsReview'),
    ],
    status: <DueBadge daysLeft={application.daysLeft} />,
  }),
});

const requests = defineSection({
  name: 'requests',
  icon: IconMessages,
  permission: endpoints.listOpenRequests.permission,
  load: (query, signal) => call(endpoints.listOpenRequests, { query }, { signal }),
  toTask: ({ waitingFor, daysOpen, ...request }, { t }) => ({
    to: `/requests/${request.id}`,
    title: request.merchantName,
    details: [
      <Identifier key="number" value={request.requestNumber} />,
      t(`reports.requests.choices.requestType.${request.requestType}`),
      waitingFor === 'merchant' && t('worklist.awaitsMerchant'),
    ],
    status: (
      <StatusBadge tone={waitingFor === 'bank' ? 'waiting' : 'ended'}>
        {openFor(daysOpen, t)}
      </StatusBadge>
    ),
  }),
});

const merchantFiles = defineSection({
  name: 'merchantFiles',
  icon: IconTableImport,
  permission: endpoints.listMerchantFiles.permission,
  load: (query, signal) => call(endpoints.listMerchantFiles, { query }, { signal }),
  toTask: ({ id, fileName, createdBy, daysOpen }, { t }) => ({
    to: `/merchants/import?open=${id}`,
    title: fileName,
    details: [createdBy],
    status: <StatusBadge tone="waiting">{openFor(daysOpen, t)}</StatusBadge>,
  }),
});

const feeds = defineSection({
  name: 'feeds',
  icon: IconFileImport,
  permission: endpoints.listLateFeeds.permission,
  load: (query, signal) => call(endpoints.listLateFeeds, { query }, { signal }),
  toTask: (feed, { t, format }) => ({
    to: `/imports?kind=${feed.id}`,
    title: t(`imports.kinds.${feed.id}`),
    details: [
      t('worklist.usualGap', { count: feed.usualGap }),
      t('worklist.lastFile', { day: format.formatDayOfYear(feed.lastArrivedOn) }),
    ],
    status: (
      <StatusBadge tone="failed">
        {t('worklist.dueSince', { day: format.formatDayOfYear(feed.expectedOn) })}
      </StatusBadge>
    ),
  }),
});

const terminals = defineSection({
  name: 'terminals',
  icon: IconDeviceMobileOff,
  permission: endpoints.listSilentTerminals.permission,
  load: (query, signal) => call(endpoints.listSilentTerminals, { query }, { signal }),
  toTask(terminal, { t, format, session }) {
    const lastUsedOn = dayInZone(new Date(terminal.lastUsedAt), session.institution.timeZone);
    return {
      to: merchantPath(terminal.merchantId),
      title: terminal.merchantName,
      details: [
        <Identifier key="terminal" value={terminal.terminalId} />,
        terminal.outletName,
        t('worklist.lastUsed', { day: format.formatDayOfYear(lastUsedOn) }),
      ],
      status: (
        <StatusBadge tone="waiting">
          {t('worklist.daysSilent', { count: terminal.daysSilent })}
        </StatusBadge>
      ),
    };
  },
});

const volumes = defineSection({
  name: 'volumes',
  icon: IconTrendingDown,
  permission: endpoints.listFallenVolumes.permission,
  load: (query, signal) => call(endpoints.listFallenVolumes, { query }, { signal }),
  toTask: ({ currency, fallPercent, ...volume }, { t, format }) => ({
    to: merchantPath(volume.merchantId),
    title: volume.merchantName,
    details: [
      t('worklist.salesFell', {
        earlier: format.formatMoney(volume.previousSales, currency),
        later: format.formatMoney(volume.sales, currency),
      }),
      t('worklist.upTo', { day: format.formatDayOfYear(volume.to) }),
    ],
    status: (
      <StatusBadge tone={fallPercent === 100 ? 'failed' : 'waiting'}>
        {t('worklist.down', { share: format.formatCode(formatPercentage(fallPercent)) })}
      </StatusBadge>
    ),
  }),
});

const accounts = defineSection({
  name: 'accounts',
  icon: IconClockPause,
  permission: endpoints.listFreezingAccounts.permission,
  load: (query, signal) => call(endpoints.listFreezingAccounts, { query }, { signal }),
  toTask: ({ merchantId, daysLeft, ...account }, { t, session }) => ({
    to:
      merchantId && !session.grants.includes('users:manage')
        ? merchantPath(merchantId)
        : `/users?open=${account.id}`,
    title: fullName(account),
    details: [t(`auth.roles.${account.userType}`), account.merchantName, account.email],
    status: (
      <StatusBadge tone="waiting">
        {daysLeft === 0 ? t('worklist.freezesToday') : t('worklist.freezesIn', { count: daysLeft })}
      </StatusBadge>
    ),
  }),
});

export const SECTIONS: Section[] = [
  applications,
  requests,
  merchantFiles,
  terminals,
  volumes,
  feeds,
  accounts,
];

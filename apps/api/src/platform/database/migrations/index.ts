import { institutionsAndMerchants } from './0001-institutions-and-merchants';
import { usersAndSessions } from './0002-users-and-sessions';
import { auditLog } from './0003-audit-log';
import { feeds } from './0004-feeds';
import { imports } from './0005-imports';
import { accounts } from './0006-accounts';
import { messages } from './0007-messages';
import { applications } from './0008-applications';
import { legalTexts } from './0009-legal-texts';
import { orders } from './0010-orders';
import { payments } from './0011-payments';
import { sandbox } from './0012-sandbox';
import { notifications } from './0013-notifications';
import { moreFeeds } from './0014-more-feeds';
import { books } from './0015-books';
import { exceptions } from './0016-exceptions';
import { shifts } from './0017-shifts';
import { merchantRecords } from './0018-merchant-records';
import { staff } from './0019-staff';
import { requests } from './0020-requests';
import { announcements } from './0021-announcements';
import { search } from './0022-search';
import { importProfiles } from './0023-import-profiles';
import { bulkImports } from './0024-bulk-imports';
import { appSecret } from './0025-app-secret';

/** Applied in the order of their names. Once released, a migration is never edited. */
export const MIGRATIONS = {
  '0001-institutions-and-merchants': institutionsAndMerchants,
  '0002-users-and-sessions': usersAndSessions,
  '0003-audit-log': auditLog,
  '0004-feeds': feeds,
  '0005-imports': imports,
  '0006-accounts': accounts,
  '0007-messages': messages,
  '0008-applications': applications,
  '0009-legal-texts': legalTexts,
  '0010-orders': orders,
  '0011-payments': payments,
  '0012-sandbox': sandbox,
  '0013-notifications': notifications,
  '0014-more-feeds': moreFeeds,
  '0015-books': books,
  '0016-exceptions': exceptions,
  '0017-shifts': shifts,
  '0018-merchant-records': merchantRecords,
  '0019-staff': staff,
  '0020-requests': requests,
  '0021-announcements': announcements,
  '0022-search': search,
  '0023-import-profiles': importProfiles,
  '0024-bulk-imports': bulkImports,
  '0025-app-secret': appSecret,
};

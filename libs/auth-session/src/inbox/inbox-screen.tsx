import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import type { InboxMessage, Page } from '@tajir/contracts';
import { EmptyState, LoadingPlaceholder, PageHeader, PlainPage, SearchField } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import { NotFoundScreen } from '../portal/not-found-screen';
import { useAppConfig } from '../portal/portal-context';
import { useBrand } from '../portal/use-brand';
import classes from './inbox.module.css';
import { MessageCard } from './message-card';
import { useInbox } from './use-inbox';

function Messages({ page, isSearch }: { page: Page<InboxMessage>; isSearch: boolean }) {
  const { t } = useTranslation();
  if (page.data.length === 0) {
    return isSearch ? (
      <EmptyState title={t('inbox.noMatches')} />
    ) : (
      <EmptyState title={t('inbox.empty')} description={t('inbox.emptyHint')} />
    );
  }
  return (
    <>
      {page.data.map((message) => (
        <MessageCard key={message.id} message={message} />
      ))}
      {page.nextCursor && (
        <Text c="dimmed" size="sm" ta="center">
          {t('inbox.olderHidden')}
        </Text>
      )}
    </>
  );
}

function Inbox() {
  const { t } = useTranslation();
  const [params, setParams] = useSearchParams();
  const search = params.get('search') ?? '';
  const { page, failure } = useInbox(search);

  return (
    <PlainPage brand={useBrand()}>
      <div className={classes.inbox}>
        <PageHeader title={t('inbox.title')} description={t('inbox.description')} />
        <Stack>
          <Group justify="space-between">
            <SearchField
              label={t('inbox.search')}
              value={search}
              onChange={(typed) => setParams(typed ? { search: typed } : {}, { replace: true })}
            />
            <Button component={Link} to="/" variant="default">
              {t('shell.goHome')}
            </Button>
          </Group>
          {failure && <Alert color="red">{failure}</Alert>}
          {page && <Messages page={page} isSearch={search !== ''} />}
          {!page && !failure && <LoadingPlaceholder />}
        </Stack>
      </div>
    </PlainPage>
  );
}

export default function InboxScreen() {
  return useAppConfig().demo ? <Inbox /> : <NotFoundScreen />;
}

import { Button, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { linksReport, type PaymentLink } from '@tajir/contracts';
import {
  ImportButton,
  ListView,
  RecordDrawer,
  useOpenRecord,
  useReportWords,
  type ReportCells,
} from '@tajir/data-kit';
import { PageHeader } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { NotEnabledNotice } from '../shared/not-enabled-notice';
import { useInvoicingScope } from '../shared/use-invoicing-scope';
import { LinkDetail } from './detail/link-detail';
import { loadLinkRecord } from './detail/link-record';
import { LINKS_PATH, NEW_LINK_PATH } from './link-paths';
import { LinkStanding } from './link-status-badge';
import { useLinkList, type LinkColumn } from './use-link-list';

const CELLS: ReportCells<LinkColumn, PaymentLink> = {
  type: (link) => <LinkKind link={link} />,
  status: (link) => <LinkStanding link={link} />,
};

export function LinksScreen() {
  const { t } = useTranslation();
  const { outlets, outletName, may } = useInvoicingScope();
  const list = useLinkList();
  const openRecord = useOpenRecord();

  const createButton = may('invoicing:sell') && outlets.length > 0 && (
    <Button component={Link} to={NEW_LINK_PATH} leftSection={<IconPlus size={16} aria-hidden />}>
      {t('links.create')}
    </Button>
  );

  return (
    <>
      <PageHeader
        title={t('shell.navigation.paymentLinks')}
        description={outletName ? <bdi>{outletName}</bdi> : t('links.description')}
        actions={
          createButton && (
            <>
              <ImportButton listPath={LINKS_PATH} />
              {createButton}
            </>
          )
        }
      />
      <NotEnabledNotice refusal="LINKS_NOT_ENABLED" />
      <ListView
        list={list}
        cells={CELLS}
        texts={{ search: t('links.search'), ...t('links.empty', { returnObjects: true }) }}
        firstAction={createButton}
        rowLink={openRecord.linkTo}
      />
      <RecordDrawer
        id={openRecord.id}
        title={t('links.detail.title')}
        // A row holds neither payments nor a timeline.
        knownRows={[]}
        load={(id, signal) => loadLinkRecord(id, { signal })}
        render={(link) => <LinkDetail loaded={link} onChanged={list.reload} />}
        onClose={openRecord.close}
      />
    </>
  );
}

function LinkKind({ link: { type, instalment, sentCount, count } }: { link: PaymentLink }) {
  const { t } = useTranslation();
  const words = useReportWords(linksReport);

  const note = instalment
    ? t('links.instalment', { number: instalment })
    : type === 'recurring' && t('links.progress', { sent: sentCount, all: count });

  return (
    <>
      {words.choice('type', type)}
      {note && (
        <Text fz={11} lh={1.2} c="dimmed">
          {note}
        </Text>
      )}
    </>
  );
}

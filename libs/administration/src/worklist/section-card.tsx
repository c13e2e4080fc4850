import { Button, Skeleton, Text, Title } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useSession } from '@tajir/auth-session';
import { ACCOUNT_RULES, WORKLIST_RULES } from '@tajir/contracts';
import { usePagedList, type PagedList } from '@tajir/data-kit';
import { useFormat } from '@tajir/i18n';
import { DottedLine, ErrorState, TablePager } from '@tajir/ui-kit';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Section, SectionName, TaskPage } from './section-model';
import classes from './worklist.module.css';

const FIRST_ROWS = 5;

interface SectionCardProps {
  section: Section;
  /** Alone on the screen, it pages through all its rows. */
  isAlone?: boolean;
}

export function SectionCard({ section, isAlone = false }: SectionCardProps) {
  const { name } = section;
  const { t } = useTranslation();
  const { formatCount } = useFormat();
  const titleId = useId();
  const list = usePagedList([name, isAlone], (page, signal) =>
    section.load(isAlone ? page : { limit: FIRST_ROWS }, signal),
  );
  const count = list.firstPage?.count ?? 0;

  return (
    <section aria-labelledby={titleId} aria-busy={list.isLoading} className={classes.card}>
      <header className={classes.header}>
        <section.icon size={18} stroke={1.6} aria-hidden />
        <Title id={titleId} order={2} size="h3">
          {t(`worklist.sections.${name}.title`)}
        </Title>
        {count > 0 && <span className={classes.count}>{formatCount(count)}</span>}
        <Text size="sm" c="dimmed" className={classes.rule}>
          {t(`worklist.sections.${name}.rule`, { ...WORKLIST_RULES, ...ACCOUNT_RULES })}
        </Text>
      </header>

      <Tasks name={name} list={list} />

      {isAlone && count > 0 && (
        <div className={classes.pager}>
          <TablePager
            paging={list.paging}
            rowsOnPage={list.rows.length}
            rowCount={count}
            onTurn={() => scrollTo(0, 0)}
          />
        </div>
      )}
      {!isAlone && list.paging.hasNext && (
        <Button
          component={Link}
          to={{ search: `section=${name}` }}
          variant="subtle"
          className={classes.more}
        >
          {t('worklist.showAll', { total: formatCount(count) })}
        </Button>
      )}
    </section>
  );
}

function Tasks({ name, list }: { name: SectionName; list: PagedList<TaskPage> }) {
  const { t } = useTranslation();
  const reader = { t, format: useFormat(), session: useSession() };

  if (list.errorMessage !== undefined) {
    return <ErrorState message={list.errorMessage} onRetry={list.reload} />;
  }
  if (list.isLoading) {
    return (
      <div className={classes.calm}>
        <Skeleton h={10} w="60%" />
      </div>
    );
  }
  if (list.rows.length === 0) {
    return (
      <div className={classes.calm}>
        <IconCircleCheck size={18} stroke={1.6} aria-hidden />
        {t(`worklist.sections.${name}.clear`)}
      </div>
    );
  }

  return (
    <ul className={classes.tasks}>
      {list.rows
        .map((toTask) => toTask(reader))
        .map(({ id, to, title, details, status }) => (
          <li key={id}>
            <Link to={to} className={classes.task}>
              <span className={classes.words}>
                <span className={classes.title}>
                  <bdi>{title}</bdi>
                </span>
                <DottedLine parts={details} />
              </span>
              {status}
            </Link>
          </li>
        ))}
    </ul>
  );
}

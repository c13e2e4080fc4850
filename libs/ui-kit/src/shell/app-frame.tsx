import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router';
import classes from './app-frame.module.css';
import { Brand, type BrandProps } from './brand';
import { Preferences } from './preferences';
import { useScreenStart } from './use-screen-start';

export interface NavigationLink {
  to: string;
  label: string;
  icon: Icon;
  /** The heading that it shares with its neighbours. */
  group?: string;
}

interface AppFrameProps {
  brand: BrandProps;
  links: NavigationLink[];
  /** Whose data is on screen: an outlet or institution selector. */
  scope?: ReactNode;
  search?: ReactNode;
  bell?: ReactNode;
  account?: ReactNode;
  children: ReactNode;
}

export function AppFrame({ brand, links, scope, search, bell, account, children }: AppFrameProps) {
  const { t } = useTranslation();
  const content = useScreenStart();

  return (
    <div className={classes.frame}>
      <nav className={classes.sidebar} aria-label={t('shell.navigation.label')}>
        {/* Not a link: the hash of the address belongs to the router. */}
        <button type="button" className={classes.skip} onClick={() => content.current?.focus()}>
          {t('shell.skipToContent')}
        </button>
        <div className={classes.brand}>
          <Brand {...brand} />
        </div>
        {inRuns(links).map((run) => (
          <LinkGroup key={run[0]?.to} links={run} />
        ))}
      </nav>
      <header className={classes.header}>
        <div className={classes.scope}>{scope}</div>
        {search}
        <Preferences />
        {bell}
        {account}
      </header>
      <main ref={content} className={classes.content} tabIndex={-1}>
        {children}
      </main>
    </div>
  );
}

/** Cuts the list wherever the group changes. */
function inRuns(links: NavigationLink[]): NavigationLink[][] {
  const runs: NavigationLink[][] = [];
  for (const link of links) {
    const run = runs.at(-1);
    if (run && run[0]?.group === link.group) run.push(link);
    else runs.push([link]);
  }
  return runs;
}

function LinkGroup({ links }: { links: NavigationLink[] }) {
  const group = links[0]?.group;

  return (
    <div className={classes.group} role={group && 'group'} aria-label={group}>
      {group && (
        <div className={classes.groupTitle} aria-hidden>
          {group}
        </div>
      )}
      {links.map(({ to, label, icon: LinkIcon }) => (
        <NavLink key={to} to={to} className={classes.link}>
          <LinkIcon size={18} stroke={1.6} aria-hidden />
          {label}
        </NavLink>
      ))}
    </div>
  );
}

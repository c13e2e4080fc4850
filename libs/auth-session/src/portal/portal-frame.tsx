import { AppFrame } from '@tajir/ui-kit';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IdleGuard } from '../idle/idle-guard';
import { SearchButton } from '../search/search-button';
import { AccountMenu } from '../session/account-menu';
import { useSession } from '../session/use-session';
import { linkedScreens, type ScreenRoute } from './app-routes';
import { useBrand } from './use-brand';

interface PortalFrameProps {
  screens: ScreenRoute[];
  scope?: ReactNode;
  /** Shown in the header, before the account's menu. */
  bell?: ReactNode;
  children: ReactNode;
}

/** The shell around a signed-in user's screens. */
export function PortalFrame({ screens, scope, bell, children }: PortalFrameProps) {
  const { t } = useTranslation();
  const session = useSession();
  const links = linkedScreens(screens, session).map(({ path, title, icon, group }) => ({
    to: path,
    label: t(title),
    icon,
    group: group && t(group),
  }));

  return (
    <AppFrame
      brand={useBrand()}
      links={links}
      scope={scope}
      search={<SearchButton screens={screens} />}
      bell={bell}
      account={<AccountMenu />}
    >
      <IdleGuard />
      {/* A change of institution starts the screen afresh, with none of the last one's data. */}
      <Fragment key={session.institution.id}>{children}</Fragment>
    </AppFrame>
  );
}

import { IconAppWindow } from '@tabler/icons-react';
import { foldForSearch } from '@tajir/domain';
import { useTranslation } from 'react-i18next';
import { mayOpen, type ScreenRoute } from '../portal/app-routes';
import { useSession } from '../session/use-session';
import type { HitGroup } from './hit';

/** The screens that the user may open. The path counts too, so English finds one in any language. */
export function useScreenHits(screens: ScreenRoute[], typed: string): HitGroup {
  const { t } = useTranslation();
  const session = useSession();
  const words = foldForSearch(typed).split(' ');

  const hits = screens
    .filter((screen) => !screen.path.includes(':') && mayOpen(screen, session))
    .filter(({ title, path }) => {
      const text = foldForSearch(`${t(title)} ${path}`);
      return words.every((word) => text.includes(word));
    })
    .map(({ path, title, icon = IconAppWindow, group }) => ({
      to: path,
      icon,
      label: t(title),
      aside: group && t(group),
    }));
  return { title: t('search.groups.screens'), hits };
}

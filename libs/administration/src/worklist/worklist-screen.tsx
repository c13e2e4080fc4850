import { useSession } from '@tajir/auth-session';
import { useAddress } from '@tajir/data-kit';
import { BackLink, PageHeader } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { SectionCard } from './section-card';
import { SECTIONS } from './sections';
import classes from './worklist.module.css';

export function WorklistScreen() {
  const { t } = useTranslation();
  const { grants } = useSession();
  const { params } = useAddress();

  const sections = SECTIONS.filter(({ permission }) => grants.includes(permission));
  const chosen = sections.find(({ name }) => name === params.get('section'));
  const isAdmin = grants.includes('users:manage');

  return (
    <>
      {chosen && <BackLink to="/worklist">{t('worklist.allSections')}</BackLink>}
      <PageHeader
        title={t('worklist.title')}
        description={t(isAdmin ? 'worklist.description' : 'worklist.ownDescription')}
      />
      {chosen ? (
        <SectionCard section={chosen} isAlone />
      ) : (
        <div className={classes.sections}>
          {sections.map((section) => (
            <SectionCard key={section.name} section={section} />
          ))}
        </div>
      )}
    </>
  );
}

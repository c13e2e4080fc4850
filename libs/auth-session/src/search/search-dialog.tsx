import '@mantine/spotlight/styles.layer.css';
import { Loader } from '@mantine/core';
import { createSpotlight, Spotlight, useSpotlight } from '@mantine/spotlight';
import { IconSearch } from '@tabler/icons-react';
import { SEARCH_RULES, type Session } from '@tajir/contracts';
import { DottedLine } from '@tajir/ui-kit';
import { useEffect, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import type { ScreenRoute } from '../portal/app-routes';
import { useSession } from '../session/use-session';
import type { Hit } from './hit';
import classes from './search.module.css';
import { useRecordHits } from './use-record-hits';
import { useScreenHits } from './use-screen-hits';

const [store, search] = createSpotlight();

export const openSearch = search.open;

function reachOf({ merchantId, permissions }: Session) {
  if (merchantId === null) return 'staff';
  return permissions?.isInvoicingEnabled ? 'invoicing' : 'cards';
}

export function SearchDialog({ screens }: { screens: ScreenRoute[] }) {
  const { t } = useTranslation();

  // The store outlives a sign-out, and the next user must find it shut and empty.
  useEffect(() => () => store.updateState((last) => ({ ...last, opened: false, query: '' })), []);

  return (
    <Spotlight.Root
      store={store}
      shortcut={null}
      size={640}
      maxHeight="none"
      overlayProps={{ backgroundOpacity: 0.35, blur: 0 }}
      transitionProps={{ duration: 0 }}
      title={t('search.open')}
      classNames={{
        header: classes.header,
        actionsGroup: classes.group,
        action: classes.hit,
        footer: classes.footer,
      }}
    >
      <SearchBody screens={screens} />
    </Spotlight.Root>
  );
}

function SearchBody({ screens }: { screens: ScreenRoute[] }) {
  const { t } = useTranslation();
  const reach = reachOf(useSession());
  const { query, selected } = useSpotlight(store);
  const listId = useId();

  const { groups: records, isSearching, errorMessage } = useRecordHits(query);
  const groups = [useScreenHits(screens, query), ...records].filter(({ hits }) => hits.length > 0);
  const hits = groups.flatMap((group) => group.hits);
  const hasHits = hits.length > 0;
  const idOf = (index: number) => `${listId}-${index}`;

  // Spotlight selects the first hit as one types, but the server's come later than that.
  useEffect(() => {
    if (hasHits && selected < 0) store.updateState((last) => ({ ...last, selected: 0 }));
  }, [hasHits, selected]);

  return (
    <>
      <Spotlight.Search
        data-autofocus
        role="combobox"
        aria-label={t('search.open')}
        aria-expanded={hasHits}
        aria-controls={hasHits ? listId : undefined}
        aria-activedescendant={hits[selected] && idOf(selected)}
        placeholder={t(`search.placeholder.${reach}`)}
        size="md"
        variant="unstyled"
        autoComplete="off"
        maxLength={SEARCH_RULES.maxLength}
        leftSection={<IconSearch size={18} aria-hidden />}
        rightSection={isSearching && <Loader size={14} />}
        classNames={{ input: classes.input }}
        // Escape closes the search alone, and not a form that is open beneath it.
        data-mantine-stop-propagation
        onKeyDown={({ key }) => key === 'Escape' && search.close()}
      />
      {hasHits && (
        <Spotlight.ActionsList className={classes.list}>
          <div id={listId} role="listbox" aria-label={t('search.results')}>
            {groups.map(({ title, hits: ofGroup }) => (
              <Spotlight.ActionsGroup key={title} label={title} role="group" aria-label={title}>
                {ofGroup.map((hit) => (
                  <HitRow
                    key={hit.to}
                    id={idOf(hits.indexOf(hit))}
                    hit={hit}
                    isSelected={hit === hits[selected]}
                  />
                ))}
              </Spotlight.ActionsGroup>
            ))}
          </div>
        </Spotlight.ActionsList>
      )}
      <div role="status">
        {!hasHits && (
          <Spotlight.Empty className={classes.empty}>
            {errorMessage ?? t(isSearching ? 'search.searching' : 'search.nothing')}
          </Spotlight.Empty>
        )}
      </div>
      <Spotlight.Footer>{t('search.hint')}</Spotlight.Footer>
    </>
  );
}

function HitRow({ id, hit, isSelected }: { id: string; hit: Hit; isSelected: boolean }) {
  const navigate = useNavigate();

  return (
    <Spotlight.Action
      // Spotlight keeps `id` to itself, and the field must be able to name the selected row.
      renderRoot={(props) => <button type="button" {...props} id={id} />}
      role="option"
      aria-selected={isSelected}
      mod={{ selected: isSelected }}
      onClick={() => void navigate(hit.to)}
    >
      <hit.icon size={18} stroke={1.6} aria-hidden />
      <span className={classes.words}>
        <span>
          <bdi>{hit.label}</bdi>
        </span>
        {hit.details && <DottedLine parts={hit.details} />}
      </span>
      <span className={classes.aside}>{hit.aside}</span>
    </Spotlight.Action>
  );
}

import { PAGE_SIZES, type PageSize } from '@tajir/ui-kit';
import * as v from 'valibot';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';

const StoredPreferences = v.object({
  pageSize: v.picklist(PAGE_SIZES),
  /** The chosen columns of each list, by its name. A list that is absent shows its usual ones. */
  columns: v.record(v.string(), v.optional(v.array(v.string()))),
});

interface ListPreferences extends v.InferOutput<typeof StoredPreferences> {
  setPageSize: (pageSize: PageSize) => void;
  setColumns: (listName: string, keys: string[] | undefined) => void;
}

/** How this browser likes its lists. It says nothing of any account, so it outlives a log-out. */
export const useListPreferences = create<ListPreferences>()(
  persist(
    (set) => ({
      pageSize: PAGE_SIZES[0],
      columns: {},
      setPageSize: (pageSize) => set({ pageSize }),
      setColumns: (listName, keys) =>
        set(({ columns }) => ({ columns: { ...columns, [listName]: keys } })),
    }),
    {
      name: 'lists',
      merge: (stored, initial) =>
        v.is(StoredPreferences, stored) ? { ...initial, ...stored } : initial,
    },
  ),
);

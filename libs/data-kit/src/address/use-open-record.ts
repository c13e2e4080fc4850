import { useAddress } from './use-address';

/** Which of a list's records is open in its drawer: `?open=<id>`. */
export function useOpenRecord() {
  const { params, change, linkWith } = useAddress();

  return {
    id: params.get('open') || undefined,
    linkTo: ({ id }: { id: string }) => linkWith({ open: id }),
    close: () => change({ open: undefined }),
  };
}

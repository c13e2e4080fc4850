import { useSearchParams, type To } from 'react-router';

/** New values by parameter name. Nothing, an empty text or an empty list removes the parameter. */
export type AddressChange = Record<string, string | readonly string[] | undefined>;

export interface Address {
  params: URLSearchParams;
  /** `replace` keeps the change out of the history, as suits typing. */
  change: (change: AddressChange, options?: { replace?: boolean }) => void;
  /** The present address with a change, for a real link. */
  linkWith: (change: AddressChange) => To;
}

/** Rendering lags behind the address, so a quick second change would otherwise undo the first. */
const paramsNow = () => new URLSearchParams(/\?.*/.exec(location.hash)?.[0]);

/** A screen's state in the query of its address, where it can be shared, reloaded and gone back to. */
export function useAddress(): Address {
  const [params, setParams] = useSearchParams();

  return {
    params,
    change: (change, options) =>
      setParams(withChange(paramsNow(), change), { preventScrollReset: true, ...options }),
    linkWith: (change) => ({ search: withChange(params, change).toString() }),
  };
}

export function withChange(params: URLSearchParams, change: AddressChange): URLSearchParams {
  const changed = new URLSearchParams(params);
  for (const [name, values = []] of Object.entries(change)) {
    changed.delete(name);
    for (const value of [values].flat()) if (value !== '') changed.append(name, value);
  }
  return changed;
}

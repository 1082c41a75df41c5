import { useEffect, useMemo } from "preact/hooks";

/** Makes a world, or a thing that holds some, and frees it when `make` changes or the page goes. */
export function useOwned<T extends { free: () => void }>(make: () => T): T {
  const owned = useMemo(() => make(), [make]);
  useEffect(() => () => owned.free(), [owned]);
  return owned;
}

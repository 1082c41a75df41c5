import { useEffect, useState } from "preact/hooks";

function read() {
  const [path = "", ...query] = location.hash.replace(/^#\/?/, "").split("?");
  return { path: path.replace(/\/+$/, ""), query: new URLSearchParams(query.join("?")) };
}

/** The two parts of `#/path?query`. */
export function useAddress() {
  const [address, setAddress] = useState(read);
  useEffect(() => {
    const follow = () => setAddress(read());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return address;
}

/** Changes part of the query, so that a link keeps it. It adds no step to the browser's history. */
export function setQuery(changes: Record<string, string>) {
  const { path, query } = read();
  for (const [name, value] of Object.entries(changes)) query.set(name, value);
  location.replace(`#/${path}?${query.toString()}`);
}

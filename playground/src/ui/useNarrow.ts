import { useEffect, useState } from "preact/hooks";

const phone = matchMedia("(max-width: 720px)");

/** Whether the window is as narrow as a phone. Style sheets use the same 720 pixels. */
export function useNarrow() {
  const [isNarrow, setNarrow] = useState(phone.matches);
  useEffect(() => {
    const follow = () => setNarrow(phone.matches);
    phone.addEventListener("change", follow);
    return () => phone.removeEventListener("change", follow);
  }, []);
  return isNarrow;
}

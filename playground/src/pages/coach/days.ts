import { useEffect, useState } from "preact/hooks";

const DAY_MS = 86_400_000;

/** The date on the student's own wall, as `2024-05-01`. */
export function localDay() {
  const now = new Date();
  const utc = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(utc).toISOString().slice(0, 10);
}

export const dayNumber = (day: string) => Date.parse(day) / DAY_MS;

/** An installed app can stay open for days. */
export function useToday() {
  const [today, setToday] = useState(localDay);
  useEffect(() => {
    const look = () => setToday(localDay());
    const timer = setInterval(look, 30_000);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return today;
}

const SHORT = { day: "numeric", month: "short", timeZone: "UTC" } as const;

export const shortDay = (day: string) => new Date(day).toLocaleDateString(undefined, SHORT);

export const longDay = (day: string) =>
  new Date(day).toLocaleDateString(undefined, { ...SHORT, weekday: "short" });

const RELATIVE = new Intl.RelativeTimeFormat("en", { numeric: "auto" });

/** "in 3 days", "tomorrow", "yesterday". */
export const fromToday = (day: string, today: string) =>
  RELATIVE.format(dayNumber(day) - dayNumber(today), "day");

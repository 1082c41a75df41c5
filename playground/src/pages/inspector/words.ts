/** As in 2:05.3, with hours and days when there are any. */
export function clock(ms: number, decimals: 0 | 1 = 1) {
  const whole = Math.floor(ms / 1000);
  const [days, hours] = [Math.floor(whole / 86_400), Math.floor(whole / 3600) % 24];
  const [minutes, two] = [Math.floor(whole / 60) % 60, (n: number) => String(n).padStart(2, "0")];
  const head = whole < 3600 ? minutes : `${days ? `${days}d ` : ""}${hours}:${two(minutes)}`;
  return `${head}:${two(whole % 60)}${decimals ? `.${Math.floor(ms / 100) % 10}` : ""}`;
}

/** With a true minus sign, and never −0. */
export function plain(value: number, decimals: number) {
  const digits = Math.abs(value).toFixed(decimals);
  return value < 0 && Number(digits) > 0 ? `−${digits}` : digits;
}

export function signed(value: number, decimals: number) {
  const text = plain(value, decimals);
  return Number(text) > 0 ? `+${text}` : text;
}

export const spaced = (key: string) => key.replaceAll("_", " ");
export const percent = (share: number) => `${100 * share}%`;

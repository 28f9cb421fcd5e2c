// Numbers, durations and dates in words.

const UNITS = [["day", 86_400_000], ["hour", 3_600_000], ["minute", 60_000], ["second", 1000]];

// Day first, as the server's own pages write dates.
const LOCALE = "en-GB";
const DATE = { day: "numeric", month: "short", year: "numeric" };

export const grouped = (number) => number.toLocaleString(LOCALE);

export const plural = (count, one, many = `${one}s`) => `${grouped(count)} ${count === 1 ? one : many}`;

export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/** "3 days", "12 seconds": to the nearest whole of the largest unit. */
export function roughly(ms) {
  const [unit, size] = UNITS.find(([, length]) => ms >= length) ?? UNITS.at(-1);
  return plural(Math.max(Math.round(ms / size), 0), unit);
}

/** As on a clock's face: "2d 3h", "5h 07m", "2:59". */
export function clockFace(ms) {
  const seconds = Math.ceil(Math.max(ms, 0) / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const padded = (number) => String(number % 60).padStart(2, "0");
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  return hours ? `${hours}h ${padded(minutes)}m` : `${minutes}:${padded(seconds)}`;
}

/** A calendar date belongs to no zone, so it is read and written as UTC. */
export const dateName = (date, style = DATE) => new Date(date).toLocaleDateString(LOCALE, { ...style, timeZone: "UTC" });

/** An instant's date on this device. */
export const dayOf = (instant) => new Date(instant).toLocaleDateString(LOCALE, DATE);

export const dayAndTimeOf = (instant) => new Date(instant).toLocaleString(LOCALE, { ...DATE, hour: "2-digit", minute: "2-digit" });

export const deviceZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

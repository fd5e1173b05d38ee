// Days, written as the api writes them: "2026-12-25", by UTC.

const DAY_MS = 86_400_000;

export function dayOf(time) {
  return new Date(time).toISOString().slice(0, 10);
}

/** Until the next day, in minutes that are rounded up. */
export function timeLeft(time) {
  const minutes = Math.ceil((DAY_MS - (time % DAY_MS)) / 60_000);
  return `${minutes < 60 ? "" : `${Math.floor(minutes / 60)} h `}${minutes % 60} min`;
}

export function dayBefore(day) {
  return dayOf(Date.parse(day) - DAY_MS);
}

/** `parts` are the options of Intl.DateTimeFormat. */
export function inWords(day, parts) {
  return new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

/** The first day of the month that is `offset` months after this day's. */
export function monthOf(day, offset = 0) {
  const date = new Date(day);
  return dayOf(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + offset));
}

export function daysOfMonth(first) {
  const length = (Date.parse(monthOf(first, 1)) - Date.parse(first)) / DAY_MS;
  return Array.from({ length }, (_, index) => dayOf(Date.parse(first) + index * DAY_MS));
}

/** From 0 for a Monday. */
export function weekdayOf(day) {
  return (new Date(day).getUTCDay() + 6) % 7;
}

const MS_PER_DAY = 86_400_000;

const twoDigits = (value: number): string => String(value).padStart(2, "0");

/** The date on the player's calendar, such as 2031-04-09. */
export function localDay(date: Date): string {
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

export function localDayAndTime(date: Date): string {
  return `${localDay(date)} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

/** Counted in UTC, where every day is as long as the next. */
export function dayBefore(day: string): string {
  return new Date(Date.parse(day) - MS_PER_DAY).toISOString().slice(0, 10);
}

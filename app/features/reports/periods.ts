/** Each is so many whole days in the site's zone, today among them. */
export const periods = {
  "7": "Last 7 days",
  "30": "Last 30 days",
  "90": "Last 90 days",
  "365": "Last 365 days",
  all: "All time",
};
export type Period = keyof typeof periods;
export const periodNames = Object.keys(periods) as Period[];
export const usualPeriod = "30" satisfies Period;

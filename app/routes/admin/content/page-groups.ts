/** The headings of the index, each with the public pages that it covers. */
const groups: [heading: string, pages: RegExp][] = [
  ["Courses", /^\/courses/],
  ["Products and templates", /^\/(products|templates)/],
  ["Home page", /^\/$/],
  ["Offering and certifications", /^\/(offering|certificate)/],
  ["About, founder and team", /^\/(about|founder|teammember)/],
  ["Galleries and community", /^\/(celebration|activities|adventure|KalkiNgo)/],
  ["Blog", /^\/blogs/],
  ["Contact", /^\/contact/],
  ["Legal pages", /^\/(privacypolicy|term&Condition|refundpolicy|disclaimer)/],
  ["Whole site", /^/],
];

export function groupByPage<Kind extends { page?: string }>(kinds: Kind[]) {
  const headingOf = ({ page = "" }: Kind) => groups.find(([, pages]) => pages.test(page))?.[0];
  return groups
    .map(([heading]) => ({ heading, kinds: kinds.filter((kind) => headingOf(kind) === heading) }))
    .filter(({ kinds }) => kinds.length > 0);
}

export const blogPath = "/blogs";

/** No slug has a dot, so no post can take this address. */
export const feedPath = `${blogPath}/feed.xml`;

export function postPath(slug: string): string {
  return `${blogPath}/${encodeURIComponent(slug)}`;
}

export function postListPath(tag?: string, page = 1): string {
  const query = String(
    new URLSearchParams({ ...(tag && { tag }), ...(page > 1 && { page: `${page}` }) }),
  );
  return blogPath + (query && `?${query}`);
}

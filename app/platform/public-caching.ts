/**
 * Marks a response as the same for everyone, which lets the page cache keep it. Browsers ask
 * again each time, and are mostly told that nothing has changed.
 */
export const publicCaching = "public, no-cache";

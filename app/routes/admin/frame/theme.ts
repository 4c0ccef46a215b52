import { useFetcher } from "react-router";

export const themes = ["light", "dark", "auto"] as const;
export type Theme = (typeof themes)[number];

export const asTheme = (value: unknown) => themes.find((theme) => theme === value);

/** The theme to show: a choice takes effect at once, while the server is still noting it. */
export function useTheme(remembered: Theme) {
  const fetcher = useFetcher();
  const choose = (theme: Theme) =>
    fetcher.submit({ theme }, { method: "post", action: "/office-theme" });
  return { theme: asTheme(fetcher.formData?.get("theme")) ?? remembered, choose };
}

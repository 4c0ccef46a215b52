export const loginCookie = "Logincookie";

/** Carries a one-time message to the next page. */
export const flashCookie = "flash";

const present = (name: string) => {
  const pattern = new RegExp(`(?:^|;)\\s*${name}=[^;]`);
  return (cookieHeader: string | null | undefined) => pattern.test(cookieHeader ?? "");
};

/** All that a public page may know of a visitor. It says nothing of whether the login is valid. */
export const hasLoginCookie = present(loginCookie);
export const hasFlashCookie = present(flashCookie);

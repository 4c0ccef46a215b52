export const password = "a long test password";

/** Every test site has one login for each role, named after it. */
export const emailOf = (role) => `${role}@example.com`;

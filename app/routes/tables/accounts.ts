import { type RouteConfigEntry, route } from "@react-router/dev/routes";

export const site: RouteConfigEntry[] = [
  route("signup", "routes/account/signup.tsx"),
  route("login", "routes/account/login.tsx"),
  route("logout", "routes/account/logout.tsx"),
  route("forgot-password", "routes/account/forgot-password.tsx"),
  route("reset-password", "routes/account/reset-password.tsx"),
  route("invitation", "routes/account/invitation.tsx"),
  route("confirm-email", "routes/account/confirm-email.tsx"),
  route("myarea", "routes/account/my-area.tsx"),
  // Outside the shell, since they show a visitor a registration form.
  route("student", "routes/account/student.tsx"),
  route("teacher", "routes/account/teacher.tsx"),
];

export const account: RouteConfigEntry[] = [
  route("account/settings", "routes/account/settings.tsx"),
  route("account/two-step", "routes/account/two-step.tsx"),
  route("account/support", "routes/account/support.tsx"),
  route("account/support/:id", "routes/account/support-request.tsx"),
];

export const files: RouteConfigEntry[] = [route("login-status", "routes/account/login-status.ts")];

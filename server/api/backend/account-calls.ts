import { Hono } from "hono";
import { logIn } from "~/features/accounts/log-in.server";
import { signUp, signUpStudent, signUpTeacher } from "~/features/accounts/sign-up/sign-up.server";
import { invalidField } from "~/lib/errors";
import { m } from "~/paraglide/messages.js";
import type { Environment } from "../../http/environment";
import { post } from "./wire";

function signUpCall(operation: typeof signUp, message: () => string) {
  return post(operation, {
    names: { phone: "phoneno", whatsapp: "whatsappno" },
    // The box belongs to the caller's own form.
    given: { terms: true },
    reply: ({ token, email }) => ({ message: message(), token, email }),
  });
}

export const accountCalls = new Hono<Environment>()
  .post("/signup", signUpCall(signUp, m.signup_success))
  .post("/signup-student", signUpCall(signUpStudent, m.signup_student_success))
  .post("/signup-teacher", signUpCall(signUpTeacher, m.signup_teacher_success))
  .post(
    "/login",
    post(logIn, {
      messageAlsoIn: "result",
      reply(outcome) {
        if ("challenge" in outcome) throw invalidField("code", m.two_step_code_required());
        const { token, email } = outcome;
        return { message: m.login_success(), token, email };
      },
    }),
  );

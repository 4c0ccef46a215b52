// The three registration forms differ in their minimum lengths and in the genders that they offer.
import { z } from "zod";
import {
  address,
  gender,
  guardianIfMinor,
  guardianRules,
  personalRules,
  personName,
  studentRules,
  teacherRules,
} from "~/features/people/profile-rules";
import { checkbox, choice, email, optional, password } from "~/lib/fields";
import { m } from "~/paraglide/messages.js";
import { designations, signUpGenders } from "../designations";

export const acceptedTerms = checkbox().refine(Boolean, { error: () => m.signup_terms_required() });

const person = { ...personalRules, ...guardianRules };
const student = { ...person, ...studentRules };
const teacher = { ...person, gender: optional(gender()), address: address(5), ...teacherRules };
const login = { email: email(), password: password() };
const consents = { terms: acceptedTerms, marketing: checkbox() };

export const userSignUp = z
  .object({
    ...person,
    name: personName(3),
    gender: gender(signUpGenders),
    address: address(10),
    email: email(),
    password: password({ tooShort: m.signup_password_short }),
    designation: choice(designations, m.signup_designation_required),
    ...consents,
  })
  .check(guardianIfMinor);

export const studentSignUp = z
  .object({ ...student, name: personName(5), ...login, ...consents })
  .check(guardianIfMinor);

export const teacherSignUp = z.object({ ...teacher, ...login, ...consents }).check(guardianIfMinor);

/** For someone who has a login already. */
export const studentDetails = z.object(student).check(guardianIfMinor);
export const teacherDetails = z.object(teacher).check(guardianIfMinor);

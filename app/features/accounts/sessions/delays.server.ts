import type { Throttle, ThrottleRule } from "~/platform/throttle";

/** Limits that bite one after another, so that the wait grows with the number of wrong tries. */
function growingDelays(name: string, steps: Omit<ThrottleRule, "name">[]) {
  const rules = steps.map((step) => ({ ...step, name: `${name}-${step.seconds}` }));
  return {
    /** Shortest first: a try that is turned away does not count towards a longer wait. */
    async spend(throttle: Throttle, key: string) {
      for (const rule of rules) await throttle.spend(rule, key);
    },
    async forget(throttle: Throttle, key: string) {
      for (const rule of rules) await throttle.forget(rule, key);
    },
  };
}

export const passwordDelays = growingDelays("passwords", [
  { attempts: 5, seconds: 30 },
  { attempts: 10, seconds: 5 * 60 },
  { attempts: 20, seconds: 60 * 60 },
]);

export const codeDelays = growingDelays("codes", [
  { attempts: 5, seconds: 60 },
  { attempts: 10, seconds: 15 * 60 },
  { attempts: 30, seconds: 24 * 60 * 60 },
]);

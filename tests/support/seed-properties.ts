import fc from "fast-check";

// A property that fails does so on every run.
fc.configureGlobal({ seed: 20270102, numRuns: 300 });

import * as fc from "fast-check";

// A fixed seed, so that a failure is the same on every machine.
fc.configureGlobal({ seed: 1926 });

import * as fc from "fast-check";

/** How many cases a fuzz test runs: FUZZ_CASES, or a short run. */
export function fuzzCases(short) {
  return Number(process.env.FUZZ_CASES || short);
}

const AWKWARD = [
  ...["", " ", "-0", "-1", "0", "1e308", "1e-320", "9007199254740993", "0.1", "1,500", "1 000"],
  ...["null", "[]", "{}", "[[[[", '{"__proto__":1}', "constructor", "toString", "%", "\ud800"],
  ...["1d6", "0d0", "100d100", "d1-d1", "1/2/3", "6/12", "1-1-1", "0-0-0", "1 millennium", "💀"],
];

export const anyJunk = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.constantFrom(0, -1, 0.5, 1e-300, 1e300, true, null),
  fc.string({ unit: "binary", maxLength: 12 }),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Good text with a few characters cut, doubled or swapped for others. */
export function mangledText(text) {
  const edit = fc.tuple(
    fc.nat(text.length),
    fc.nat(3),
    fc.constantFrom(...'0919-+,./ d%"[]{}:', "", "000"),
  );
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((sum, [at, cut, put]) => sum.slice(0, at) + put + sum.slice(at + cut), text),
    );
}

/** A good JSON value with one part, at any depth, changed or lost. */
export function mangled(value) {
  if (typeof value === "string") return fc.oneof(mangledText(value), anyJunk);
  if (typeof value === "number") return fc.oneof(fc.integer({ min: -3, max: 400 }), anyJunk);
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (keys.length === 0) return anyJunk;
  return fc
    .constantFrom(...keys)
    .chain((key) =>
      fc
        .option(mangled(value[key]), { nil: undefined, freq: 10 })
        .map((part) =>
          Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: part }),
        ),
    );
}

function numbersIn(min, max, whole) {
  const edges = fc.constantFrom(min, max);
  const small = fc
    .integer({ min: -5, max: 30 })
    .map((value) => Math.min(max, Math.max(min, value)));
  const any = fc
    .double({ min, max, noNaN: true })
    .map((value) => (whole ? Math.round(value) : value));
  return fc.oneof(small, small, edges, any);
}

/** Values within a field's limits, from its declaration. `sample` is a good one, if known. */
export function valuesOf(field, sample) {
  const { control } = field;
  const limit = (type) => field.schema.pipe.find((step) => step.type === type).requirement;
  if (control.kind === "number") return numbersIn(control.min, control.max, control.whole);
  if (control.kind === "duration") return numbersIn(limit("min_value"), limit("max_value"), false);
  if (control.kind === "flag") return fc.boolean();
  if (control.kind === "choice")
    return fc.constantFrom(...control.options.map(({ value }) => value));
  if (control.kind === "group") return inputsOf(control.fields, sample);
  if (control.kind === "list") {
    return fc.array(valuesOf(control.item, sample?.[0]), {
      minLength: 1,
      maxLength: Math.min(control.max, 4),
    });
  }
  if (sample === undefined) return anyJunk;
  return fc.oneof({ weight: 3, arbitrary: fc.constant(sample) }, mangled(sample));
}

/** A good set of inputs with a few of them replaced by others within their limits. */
export function inputsOf(fields, sample = {}) {
  const values = Object.entries(fields).map(([name, field]) =>
    valuesOf(field, sample[name]).map((value) => [name, value]),
  );
  return fc
    .array(fc.oneof(...values), { maxLength: values.length + 1 })
    .map((changes) => ({ ...sample, ...Object.fromEntries(changes) }));
}

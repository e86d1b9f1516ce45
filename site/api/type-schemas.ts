import { resolve } from "node:path";
import ts from "typescript";

type Schema = Record<string, unknown>;

const PRIMITIVES = [
  [ts.TypeFlags.String | ts.TypeFlags.TemplateLiteral, "string"],
  [ts.TypeFlags.Number, "number"],
  [ts.TypeFlags.Boolean, "boolean"],
  [ts.TypeFlags.Null, "null"],
] as const;

function unionSchema(checker: ts.TypeChecker, types: ts.Type[], parents: ts.Type[]): Schema {
  const members = types
    .filter(({ flags }) => !(flags & ts.TypeFlags.Undefined))
    .map((member) => schemaOf(checker, member, parents));
  const values = members.flatMap((member) => ("const" in member ? [member.const] : []));
  const isBoolean = values.length === 2 && values.every((value) => typeof value === "boolean");
  const anyOf = members.filter((member) => !("const" in member));
  if (values.length > 0) anyOf.unshift(isBoolean ? { type: "boolean" } : { enum: values });
  return anyOf.length > 1 ? { anyOf } : (anyOf[0] ?? { not: {} });
}

function objectSchema(checker: ts.TypeChecker, type: ts.Type, parents: ts.Type[]): Schema {
  const properties: Record<string, Schema> = {};
  const required: string[] = [];
  for (const member of type.getProperties()) {
    const value = checker.getTypeOfSymbol(member);
    const description = ts.displayPartsToString(member.getDocumentationComment(checker));
    properties[member.name] = {
      ...schemaOf(checker, value, parents),
      description: description || undefined,
    };
    // JSON leaves out whatever is undefined.
    if (!checker.isTypeAssignableTo(checker.getUndefinedType(), value)) required.push(member.name);
  }
  const others = type.getStringIndexType() ?? type.getNumberIndexType();
  const additionalProperties = others && schemaOf(checker, others, parents);
  return { type: "object", properties, required, additionalProperties };
}

/** The checker has already resolved whatever is inferred, mapped or conditional. */
function schemaOf(checker: ts.TypeChecker, type: ts.Type, ancestors: ts.Type[]): Schema {
  // A type that holds itself is left open where it recurs.
  if (type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown) || ancestors.includes(type)) return {};
  const parents = [...ancestors, type];
  const primitive = PRIMITIVES.find(([flags]) => type.flags & flags);
  if (primitive) return { type: primitive[1] };
  if (type.flags & (ts.TypeFlags.Undefined | ts.TypeFlags.Never)) return { not: {} };
  if (type.flags & ts.TypeFlags.BooleanLiteral)
    return { const: checker.typeToString(type) === "true" };
  if (type.isLiteral()) return { const: type.value };
  if (type.isUnion()) return unionSchema(checker, type.types, parents);
  const item = checker.isArrayLikeType(type) && type.getNumberIndexType();
  if (item) return { type: "array", items: schemaOf(checker, item, parents) };
  return objectSchema(checker, type, parents);
}

/**
 * The JSON Schema of each type, from one run of the compiler. Paths start at the project's root.
 * @example typeSchemas({ Link: 'import("./rules/sharing/protocol.ts").Link' }).Link
 */
export function typeSchemas(types: Readonly<Record<string, string>>): Record<string, Schema> {
  const path = resolve("type-schemas.virtual.ts");
  const text = Object.entries(types).map(([name, type]) => `export type ${name} = ${type};`);
  const source = ts.createSourceFile(path, text.join("\n"), ts.ScriptTarget.Latest, true);
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ".");
  const disk = ts.createCompilerHost(options);
  const program = ts.createProgram(
    [path],
    { ...options, types: [] },
    {
      ...disk,
      getSourceFile: (file, ...rest) =>
        resolve(file) === path ? source : disk.getSourceFile(file, ...rest),
    },
  );
  // A type that is not found would pass for `any`, and allow everything.
  const [problem] = program.getSemanticDiagnostics(source);
  if (problem) throw new Error(ts.flattenDiagnosticMessageText(problem.messageText, "\n"));
  const checker = program.getTypeChecker();
  return Object.fromEntries(
    source.statements
      .filter(ts.isTypeAliasDeclaration)
      .map(({ name }) => [name.text, schemaOf(checker, checker.getTypeAtLocation(name), [])]),
  );
}

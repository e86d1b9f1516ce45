declare module "virtual:rule-loaders" {
  type RuleModule = { default: import("../../rules/core/rule.ts").AnyRule };
  const loaders: Readonly<Record<string, () => Promise<RuleModule>>>;
  export default loaders;
}

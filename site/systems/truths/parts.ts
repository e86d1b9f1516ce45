import rules from "../../../rules/truths/campaign/index.ts";
import type { SystemParts } from "../../campaign/kit/index.ts";

export default { rules: [rules], plainCharacters: true } satisfies SystemParts;

import rules from "../../../rules/otherworlds/campaign/index.ts";
import type { SystemParts } from "../../campaign/kit/index.ts";

export default { rules: [rules] } satisfies SystemParts;

import type { SomeContents } from "../contents.ts";
import type { JsonValue } from "../json.ts";
import { investigatorFrom, isPlaceholder } from "./investigator.ts";

export function readDholesHouse(file: JsonValue): SomeContents {
  const investigator = file.at("Investigator");
  const details = investigator.at("PersonalDetails");
  const scores = investigator.at("Characteristics");
  if (!scores.given) scores.refuse("the characteristics");
  const skills = investigator.at("Skills").at("Skill").list();
  const nameOf = (skill: JsonValue): string => skill.at("name").keyword();
  const languages = skills
    .filter((skill) => /^language \((own|other)\)$/.test(nameOf(skill)))
    .filter((skill) => !isPlaceholder(skill.at("subskill").text()))
    .map((skill) => ({
      name: skill.at("subskill").text(),
      skill: skill.at("value").whole(),
      own: nameOf(skill) === "language (own)",
    }));
  const mythos = skills.find((skill) => nameOf(skill) === "cthulhu mythos");
  const sheet = {
    name: details.at("Name"),
    age: details.at("Age"),
    scores: {
      pow: scores.at("POW"),
      edu: scores.at("EDU"),
      int: scores.at("INT"),
      sanity: scores.at("Sanity"),
    },
    mythos: mythos?.at("value").whole(0) ?? 0,
    languages,
  };
  return investigatorFrom("The Dhole's House", sheet, []);
}

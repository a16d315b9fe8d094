/**
 * The usual names of B/S rules. A name that starts with `~` is an everyday word too, so in prose it
 * counts only where the sentence shows that a rule is meant.
 */
const NAMES: Record<string, string[]> = {
  "B3/S23": [
    ...["Life", "Conway", "Conway Life", "Conway's Life", "CGoL", "GoL"],
    ...["Game of Life", "Conway's Game of Life"],
  ],
  "B0123478/S01234678": ["AntiLife"],
  "B0123478/S34678": ["InverseLife"],
  "B1/S1": ["Gnarl"],
  "B1/S012345678": ["H-trees"],
  "B1357/S1357": ["~Replicator"],
  "B1357/S02468": ["~Fredkin", "~Replicator 2"],
  "B2/S": ["~Seeds"],
  "B2/S0": ["Live Free or Die"],
  "B234/S": ["Serviettes", "Persian Rug"],
  "B25678/S5678": ["Iceballs"],
  "B3/S012345678": ["Life without Death", "LwoD", "~Inkspot", "~Flakes"],
  "B3/S023": ["DotLife"],
  "B3/S12": ["~Flock"],
  "B3/S1234": ["Mazectric"],
  "B3/S12345": ["~Maze"],
  "B3/S1237": ["SnowLife"],
  "B3/S124": ["Corrosion of Conformity"],
  "B3/S13": ["LowLife"],
  "B3/S238": ["EightLife", "Pulsar Life"],
  "B3/S45678": ["~Coral"],
  "B34/S34": ["3-4 Life"],
  "B34/S456": ["~Bacteria"],
  "B345/S4567": ["~Assimilation"],
  "B345/S5": ["~Long Life"],
  "B3457/S4568": ["~Gems"],
  "B34578/S456": ["Gems Minor"],
  "B3567/S15678": ["~Bugs"],
  "B35678/S4678": ["Holstein"],
  "B35678/S5678": ["Diamoeba"],
  "B357/S1358": ["~Amoeba"],
  "B357/S238": ["~Pseudo Life"],
  "B3578/S24678": ["~Geology"],
  "B36/S125": ["~2x2"],
  "B36/S23": ["High Life"],
  "B367/S23": ["DrighLife"],
  "B3678/S235678": ["~Stains"],
  "B3678/S34678": ["Day & Night", "Day and Night"],
  "B368/S238": ["LowDeath"],
  "B368/S245": ["~Morley", "~Move"],
  "B37/S1234": ["Mazectric with Mice"],
  "B37/S12345": ["Maze with Mice"],
  "B37/S23": ["Dry Life"],
  "B378/S235678": ["Coagulations"],
  "B38/S23": ["Pedestrian Life"],
  "B38/S238": ["Honey Life"],
  "B45/S12345": ["Electrified Maze"],
  "B45678/S2345": ["Walled Cities"],
  "B4678/S35678": ["~Anneal", "Twisted Majority"],
  "B5678/S45678": ["~Vote", "~Majority"],
};

export const RULE_NAMES = Object.entries(NAMES).flatMap(([digits, names]) =>
  names.map((name) => ({ name: name.replace("~", ""), digits, isEveryday: name[0] === "~" })),
);

const lettersOf = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll("×", "x")
    .replace(/[\s&'’_-]/g, "");

const DIGITS = new Map(RULE_NAMES.map(({ name, digits }) => [lettersOf(name), digits]));

/** Case, blanks and hyphens do not matter. */
export function digitsOfRule(name: string): string | undefined {
  return DIGITS.get(lettersOf(name));
}

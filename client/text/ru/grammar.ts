const PLURALS = new Intl.PluralRules("ru");

/** A number with the form of the noun that goes with it: шаг, шага, шагов. */
export function counted(count: number, one: string, few: string, many: string): string {
  const form = PLURALS.select(count);
  return `${count} ${form === "one" ? one : form === "few" ? few : many}`;
}

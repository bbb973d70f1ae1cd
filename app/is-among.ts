export function isAmong<Name extends string>(names: readonly Name[], name: string): name is Name {
  return names.includes(name as Name);
}

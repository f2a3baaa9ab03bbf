/** The keys in groups that no link crosses, each key once. A group also has whatever else its links lead to. */
export function linkedGroups(keys: Iterable<string>, links: Iterable<readonly [string, string]>): string[][] {
  const neighbours = new Map<string, string[]>();
  const join = (from: string, to: string): unknown => neighbours.get(from)?.push(to) ?? neighbours.set(from, [to]);
  for (const [a, b] of links) {
    join(a, b);
    join(b, a);
  }
  const placed = new Set<string>();
  const groups: string[][] = [];
  for (const key of keys) {
    if (placed.has(key)) continue;
    placed.add(key);
    const group = [key];
    for (const member of group)
      for (const next of neighbours.get(member) ?? []) if (!placed.has(next) && placed.add(next)) group.push(next);
    groups.push(group);
  }
  return groups;
}

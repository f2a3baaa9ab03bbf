/** Keeps the latest few results for each owner, and lets them go with it. */
export function memoByOwner<Owner extends object, Value>(
  limit: number,
): (owner: Owner, key: string, make: () => Value) => Value {
  const owners = new WeakMap<Owner, Map<string, Value>>();
  return (owner, key, make) => {
    const values = owners.get(owner) ?? new Map<string, Value>();
    const value = values.get(key) ?? make();
    values.delete(key);
    owners.set(owner, values.set(key, value));
    const [oldest] = values.keys();
    if (values.size > limit && oldest !== undefined) values.delete(oldest);
    return value;
  };
}

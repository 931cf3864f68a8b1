/** Works something out once for each object, such as a set-up, and keeps it for as long as that object lasts. */
export function onceFor<Key extends object, Value>(workOut: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  // The same object nearly always comes again, and comparing costs much less than looking up.
  let lastKey: Key | undefined;
  let lastValue: Value;
  return (key) => {
    if (key === lastKey) return lastValue;
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = workOut(key)));
    lastKey = key;
    return (lastValue = value);
  };
}

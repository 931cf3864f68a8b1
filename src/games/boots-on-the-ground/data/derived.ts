/** Works something out once from each table of house numbers. A battle asks about the same table every time. */
export function derivedFrom<Table extends object, Value>(derive: (table: Table) => Value): (table: Table) => Value {
  const known = new WeakMap<Table, Value>();
  let last: { readonly table: Table; readonly value: Value } | undefined;
  return (table) => {
    if (last !== undefined && last.table === table) return last.value;
    if (!known.has(table)) known.set(table, derive(table));
    last = { table, value: known.get(table)! };
    return last.value;
  };
}

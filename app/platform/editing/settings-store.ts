import type { Db } from "~/db/connection";
import type { Context } from "../operation";
import type { Store } from "./editable";
import type { Fields, StoredOf } from "./field";

interface Declaration<Values, Declared extends Fields> {
  settings: {
    read(db: Db): Promise<Values>;
    update(db: Db, changes: Partial<Values>): Promise<void>;
  };
  /** Named as the settings are. A form may cover part of a group; the rest is left alone. */
  fields: Declared;
  /** For fields that are named or shaped otherwise. */
  read?(values: Values): Partial<StoredOf<Declared>>;
  /** Replaces the plain copy of fields to settings. It may refuse with `invalidField`. */
  write?(value: StoredOf<Declared>, context: Context): Partial<Values> | Promise<Partial<Values>>;
  /** Without `blank`, the sample can be replaced but not removed. */
  sample?: { flag: keyof Values; blank?: Partial<Values> };
}

export function settingsStore<Values extends object, Declared extends Fields>(
  declared: Declaration<Values, Declared>,
): Store {
  const { settings, fields, sample } = declared;
  const id = 1;
  const real = (sample ? { [sample.flag]: false } : {}) as Partial<Values>;

  async function read(db: Db) {
    const values = await settings.read(db);
    const value = { ...values, ...declared.read?.(values) };
    return { id, value, sample: sample !== undefined && values[sample.flag] === true };
  }

  return {
    fields,
    isSingle: true,
    isSold: false,
    statuses: [],
    sortKeys: [],
    read,
    sampleIds: async (db) => (sample && (await read(db)).sample ? [id] : []),
    async write(context, _id, value) {
      const emptied = Object.keys(fields).map((name) => [name, value[name] ?? null]);
      const changes = await declared.write?.(value as StoredOf<Declared>, context);
      await settings.update(context.db, changes ?? Object.fromEntries(emptied));
      return id;
    },
    confirmSample: (db) => settings.update(db, real),
    remove: sample?.blank && (({ db }) => settings.update(db, { ...sample.blank, ...real })),
  };
}

import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import type { Selectable } from "kysely";
import type { Tables } from "~/db/tables";
import type { ProductFile } from "~/db/tables/products";
import { shippedPath } from "~/platform/shipped-files";

type Product = Pick<Selectable<Tables["products"]>, "status" | "pricePaise" | "file">;

/** The product's file, if anyone may have it for nothing. */
export function freeFileOf({ status, pricePaise, file }: Product): ProductFile | null {
  return status === "published" && pricePaise === 0 ? file : null;
}

export function extensionOf(file: ProductFile): string {
  return extname(file.name);
}

const readers: Record<ProductFile["store"], (file: ProductFile) => Promise<BodyInit>> = {
  starter: ({ name }) => readFile(shippedPath("content/downloads", name)),
};

export function readProductFile(file: ProductFile): Promise<BodyInit> {
  return readers[file.store](file);
}

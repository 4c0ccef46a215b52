import { getMimeType } from "hono/utils/mime";
import { getFreeDownload } from "~/features/catalogue/products/get-free-download.server";
import { readProductFile } from "~/features/catalogue/products/product-files.server";
import { asDownload } from "~/platform/files/send-file";
import { load } from "~/platform/pages";
import type { Route } from "./+types/product-download";

export async function loader(args: Route.LoaderArgs) {
  const { file, saveAs } = await load(args, getFreeDownload);
  const type = getMimeType(saveAs) ?? "application/octet-stream";
  return new Response(await readProductFile(file), {
    headers: { "content-type": type, ...asDownload(saveAs) },
  });
}

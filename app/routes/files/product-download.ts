import { redirect } from "react-router";
import { productPath } from "~/features/catalogue/paths";
import { getFreeDownload } from "~/features/catalogue/products/get-free-download.server";
import { sendProductFile } from "~/features/catalogue/products/product-files.server";
import { callerOf, load } from "~/platform/pages";
import type { Route } from "./+types/product-download";

export async function loader(args: Route.LoaderArgs) {
  const download = await load(args, getFreeDownload);
  // An old link leads to the product's page, which shows its price now or that it is gone.
  if (!download) return redirect(productPath(Number(args.params.id)));

  return sendProductFile(callerOf(args).app, download.file, download.saveAs);
}

import { type RouteConfigEntry, route } from "@react-router/dev/routes";

export const cached: RouteConfigEntry[] = [
  route("products", "routes/public/products.tsx"),
  route("products/productdetails/:id", "routes/public/product.tsx"),
  route("templates", "routes/public/templates.tsx"),
  route("templates/TemplatesDetail/:id", "routes/public/template.tsx"),
];

export const files: RouteConfigEntry[] = [
  route("products/productdetails/:id/download", "routes/public/product-download.ts"),
];

import type { ShouldRevalidateFunction } from "react-router";

/** For a frame's loader, whose data does not depend on the page inside it. */
export const afterWritesOnly: ShouldRevalidateFunction = ({
  formMethod,
  defaultShouldRevalidate,
}) => formMethod !== undefined && formMethod !== "GET" && defaultShouldRevalidate;

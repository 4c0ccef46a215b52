import { useLayoutEffect, useRef } from "react";

/** For work that ends long after the render that began it. */
export function useLatest<Value>(value: Value) {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}

export const reviewsPath = "/feedbacks";

export function reviewPath(id: number): string {
  return `${reviewsPath}/${id}`;
}

// Money is a whole number of paise everywhere but on the screen and in the rupee-priced API.

const inRupees = (fractionDigits: number) =>
  new Intl.NumberFormat("en-IN", {
    style: "currency",
    currency: "INR",
    minimumFractionDigits: fractionDigits,
    maximumFractionDigits: fractionDigits,
  });
const wholeRupees = inRupees(0);
const rupeesAndPaise = inRupees(2);
const plainNumber = new Intl.NumberFormat("en-IN");

export function toRupees(paise: number): number {
  return paise / 100;
}

export function toPaise(rupees: number): number {
  return Math.round(rupees * 100);
}

/** ₹1,49,999 or ₹588.82: the same in English and Hindi. */
export function formatRupees(paise: number): string {
  return (paise % 100 === 0 ? wholeRupees : rupeesAndPaise).format(toRupees(paise));
}

/** 1,50,000: grouped in lakhs and crores. */
export function formatCount(count: number): string {
  return plainNumber.format(count);
}

import type { Chance } from "./chance";
import type { Seeding } from "./seeding";

const towns = [
  ...Array(4).fill({ city: "Indore", state: "Madhya Pradesh", pincode: "452010" }),
  { city: "Bhopal", state: "Madhya Pradesh", pincode: "462011" },
  { city: "Ujjain", state: "Madhya Pradesh", pincode: "456010" },
  { city: "Mumbai", state: "Maharashtra", pincode: "400069" },
  { city: "Pune", state: "Maharashtra", pincode: "411038" },
  { city: "Jaipur", state: "Rajasthan", pincode: "302017" },
  { city: "Lucknow", state: "Uttar Pradesh", pincode: "226010" },
  { city: "Patna", state: "Bihar", pincode: "800020" },
  { city: "Bengaluru", state: "Karnataka", pincode: "560034" },
] as { city: string; state: string; pincode: string }[];

export const degrees = ["B.Com", "BCA", "B.Tech", "B.Sc", "BA", "BBA", "MCA", "MBA"];

export function homeAddress(chance: Chance) {
  const street = chance.pick(["Sample Nagar", "Sample Colony", "Sample Marg", "Sample Vihar"]);
  return { address: `${chance.between(1, 240)} ${street}`, ...chance.pick(towns) };
}

/** The date of birth of someone who is between these ages today. */
export function birthday({ chance, calendar }: Seeding, youngest: number, oldest: number) {
  return calendar.daysAgo(chance.between(youngest * 366, oldest * 365));
}

export function teacherProfile({ chance }: Seeding) {
  return {
    subjects: chance.pick(["Python, SQL", "Tally, GST", "Figma", "React, Node.js", "SEO"]),
    experience: chance.between(2, 14),
    degree: chance.pick(degrees),
    ...homeAddress(chance),
  };
}

export function internProfile(seeding: Seeding) {
  const { chance, now } = seeding;
  return {
    dob: birthday(seeding, 20, 24),
    degree: chance.pick(degrees),
    university: "Sample University",
    graduationYear: now.getFullYear() + chance.between(-1, 1),
    ...homeAddress(chance),
  };
}

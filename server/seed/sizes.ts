export const sizes = {
  small: {
    courses: 20,
    students: 400,
    leads: 1500,
    interns: 12,
    users: 30,
    memberApplications: 24,
    reviews: 80,
    supportRequests: 40,
    notices: 48,
  },
  large: {
    courses: 1000,
    students: 20_000,
    leads: 50_000,
    interns: 200,
    users: 1000,
    memberApplications: 600,
    reviews: 5000,
    supportRequests: 5000,
    notices: 500,
  },
};

export type SizeName = keyof typeof sizes;

export const newPassword = "kolam at the door";

/** A sign-up that every rule accepts, under the operations' field names. */
export const registration = (changes = {}) => ({
  name: "Asha Verma",
  email: "asha@example.com",
  phone: "9876543210",
  whatsapp: "9876543210",
  dob: "2000-03-27",
  gender: "female",
  address: "12 Vijay Nagar",
  city: "Indore",
  state: "Madhya Pradesh",
  pincode: "452010",
  password: newPassword,
  designation: "user",
  terms: true,
  ...changes,
});

export const studies = {
  education: "B.Com",
  schoolName: "Holkar College",
  endingDate: "2021-05-31",
};

export const teaching = {
  jobTitle: "Developer",
  subjects: "React",
  experience: 4,
  currentJob: "Freelance",
  degree: "B.Tech",
  studyField: "Computing",
  university: "RGPV",
  graduationYear: 2021,
};

/** The date of birth of someone who is fifteen or sixteen. */
export const childDob = `${new Date().getFullYear() - 16}-06-15`;

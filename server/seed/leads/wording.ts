import type { Outcome } from "~/features/leads/follow-ups/outcomes";

export const enquiryMessages = {
  en: [
    "Please share the fees and the next batch date.",
    "Is there a weekend batch? I work on weekdays.",
    "Can the fees be paid in instalments?",
    "I am from a commerce background. Can I still join?",
    "Do you help with placement after the course?",
    "I would like to attend a demo class first.",
  ],
  hi: [
    "फ़ीस और अगले बैच की तारीख़ बताइए।",
    "क्या क्लास हिंदी में होती है?",
    "मेरे पास लैपटॉप नहीं है। क्या सेंटर पर अभ्यास कर सकते हैं?",
    "Fees kitni hai? Online class bhi hoti hai kya?",
  ],
};

/** What a counsellor might type along with an outcome. */
export const callNotes: Partial<Record<Outcome, string[]>> = {
  no_answer: ["Phone was switched off.", "Rang twice."],
  call_back: [
    "In class, asked for a call after 5.",
    "Will talk it over at home first.",
    "घर पर बात करके बताएँगे।",
  ],
  interested: [
    "Prefers the evening batch.",
    "Asked about paying in three instalments.",
    "Wants a job-oriented course. Explained the projects.",
  ],
  message_sent: ["Sent the syllabus and fees on WhatsApp.", "Sent the location of the centre."],
  demo_booked: ["Coming with a parent.", "Will join online."],
  demo_attended: [
    "Liked the class, and asked about batch timings.",
    "Comparing with one other institute.",
  ],
  admitted: ["Starts with the next batch.", "Will bring an ID on the first day."],
};

export const laterNote = "Busy with exams. Asked for a call once they are over.";

export const leadNotes = [
  "Father decides on fees, and is free only on Sundays.",
  "A friend of theirs studied with us last year.",
  "Has no laptop, so will need the lab.",
  "हिंदी में बात करना पसंद है।",
];

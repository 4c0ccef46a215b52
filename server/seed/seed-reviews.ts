import { json } from "~/db/columns";
import { searchTextOf } from "~/lib/search-text";
import type { Seeding } from "./seeding";

const opinions = {
  5: [
    {
      en: "Every doubt was cleared the same day, and the projects went straight into my CV.",
      hi: "हर सवाल का जवाब उसी दिन मिला, और प्रोजेक्ट सीधे मेरे सीवी में काम आए।",
    },
    {
      en: "I began with no background at all and could still keep up.",
      hi: "मुझे पहले से कुछ नहीं आता था, फिर भी सब समझ में आता गया।",
    },
    {
      en: "Hard ideas were explained in simple Hindi and English, with plenty of practice.",
      hi: "मुश्किल बातें आसान हिंदी और अंग्रेज़ी में समझाई गईं, और अभ्यास भी भरपूर था।",
    },
  ],
  4: [
    {
      en: "Good teaching and useful assignments. The last weeks felt a little rushed.",
      hi: "पढ़ाई अच्छी और असाइनमेंट काम के थे। आख़िरी हफ़्तों में थोड़ी जल्दबाज़ी लगी।",
    },
    {
      en: "It fitted around my job. I would have liked one more project.",
      hi: "नौकरी के साथ आराम से हो गया। एक प्रोजेक्ट और होता तो अच्छा रहता।",
    },
  ],
  3: [
    {
      en: "Fine for the basics, but the batch was too large for personal attention.",
      hi: "बेसिक्स के लिए ठीक है, पर बैच बड़ा होने से सब पर ध्यान नहीं दिया जा सका।",
    },
  ],
  2: [
    {
      en: "The timings changed twice, and I missed several classes.",
      hi: "समय दो बार बदला, जिससे मेरी कई क्लास छूट गईं।",
    },
  ],
  1: [
    {
      en: "The pace was far too fast for a beginner like me.",
      hi: "मेरे जैसे नए सीखने वालों के लिए रफ़्तार बहुत तेज़ थी।",
    },
  ],
};

/** All are samples, so they are marked as such and count in no rating. */
export async function seedReviews({ db, rows, chance, calendar, identities, size }: Seeding) {
  const courses = await db
    .selectFrom("courses")
    .select("id")
    .where("status", "=", "published")
    .orderBy("id")
    .execute();

  for (const [index, day] of calendar.spread(size.reviews).entries()) {
    const stars = chance.weighted({ 5: 52, 4: 32, 3: 10, 2: 4, 1: 2 } as Record<
      `${keyof typeof opinions}`,
      number
    >);
    const isAmongLatest = index >= size.reviews - 3;
    const name = identities.next().spellings;
    const text = chance.pick(opinions[stars]);
    rows.add("reviews", {
      courseId: chance.happens(0.85) ? chance.pick(courses).id : null,
      status: isAmongLatest ? "pending" : chance.weighted({ approved: 24, rejected: 1 }),
      sample: true,
      rating: Number(stars),
      writtenAt: calendar.past(day),
      name: json(name),
      text: json(text),
      searchText: searchTextOf(name, text),
    });
  }
}

import type { Locale } from "~/lib/locale";
import type { Chance } from "./chance";

/** Each is written "Latin/Devanagari". */
const names = (...lines: string[]) =>
  lines
    .flatMap((line) => line.split(" "))
    .map((pair) => {
      const [en = "", hi = ""] = pair.split("/");
      return { en, hi };
    });

/** Given names and surnames that go together. */
const communities = {
  north: {
    female: names(
      "Aarti/आरती Ananya/अनन्या Anjali/अंजलि Deepika/दीपिका Ishita/इशिता Jyoti/ज्योति Kajal/काजल",
      "Khushi/ख़ुशी Mansi/मानसी Nidhi/निधि Payal/पायल Pooja/पूजा Priya/प्रिया Ritu/ऋतु Sakshi/साक्षी",
      "Shivani/शिवानी Shreya/श्रेया Sneha/स्नेहा Tanvi/तन्वी Vaishnavi/वैष्णवी",
    ),
    male: names(
      "Abhishek/अभिषेक Aditya/आदित्य Akash/आकाश Aman/अमन Deepak/दीपक Gaurav/गौरव Harsh/हर्ष",
      "Kunal/कुणाल Manish/मनीष Mohit/मोहित Nikhil/निखिल Pranav/प्रणव Rahul/राहुल Rohit/रोहित",
      "Sachin/सचिन Shubham/शुभम Sumit/सुमित Tushar/तुषार Vivek/विवेक Yash/यश",
    ),
    surnames: names(
      "Agrawal/अग्रवाल Banerjee/बनर्जी Chauhan/चौहान Chouksey/चौकसे Das/दास Dubey/दुबे Gupta/गुप्ता",
      "Jadhav/जाधव Jain/जैन Joshi/जोशी Kulkarni/कुलकर्णी Kushwaha/कुशवाहा Malviya/मालवीय Meena/मीणा",
      "Mishra/मिश्रा Pandey/पांडेय Patel/पटेल Pawar/पवार Rathore/राठौर Sahu/साहू Saxena/सक्सेना",
      "Sharma/शर्मा Singh/सिंह Solanki/सोलंकी Soni/सोनी Tiwari/तिवारी Verma/वर्मा Yadav/यादव",
    ),
  },
  south: {
    female: names("Anusha/अनुषा Harini/हरिणी Keerthi/कीर्ति Lakshmi/लक्ष्मी Meera/मीरा Swathi/स्वाति"),
    male: names("Arjun/अर्जुन Ganesh/गणेश Karthik/कार्तिक Naveen/नवीन Pradeep/प्रदीप Vignesh/विग्नेश"),
    surnames: names("Gowda/गौड़ा Iyer/अय्यर Menon/मेनन Naidu/नायडू Pillai/पिल्लै Rao/राव Shetty/शेट्टी"),
  },
  urdu: {
    female: names("Alfiya/अल्फ़िया Ayesha/आयशा Farah/फ़राह Nazia/नाज़िया Sana/सना Zoya/ज़ोया"),
    male: names("Arif/आरिफ़ Faizan/फ़ैज़ान Irfan/इरफ़ान Sahil/साहिल Sameer/समीर Zaid/ज़ैद"),
    surnames: names("Ali/अली Ansari/अंसारी Khan/ख़ान Mansuri/मंसूरी Shaikh/शेख़ Siddiqui/सिद्दीक़ी"),
  },
  punjabi: {
    female: names("Gurleen/गुरलीन Jasleen/जसलीन Navneet/नवनीत Simran/सिमरन"),
    male: names("Amandeep/अमनदीप Gurpreet/गुरप्रीत Jaspal/जसपाल Manjot/मनजोत"),
    surnames: names("Bedi/बेदी Gill/गिल Sandhu/संधू Sodhi/सोढ़ी"),
  },
};

/** Makes people up. Each has an id, a phone and an email that no other has. */
export function createIdentities(chance: Chance) {
  let lastId = 0;

  function newFamily(locale: Locale = chance.happens(0.3) ? "hi" : "en") {
    const community = communities[chance.weighted({ north: 76, south: 9, urdu: 11, punjabi: 4 })];
    const script: Locale = locale === "hi" && chance.happens(0.4) ? "hi" : "en";
    return { community, surname: chance.pick(community.surnames), locale, script };
  }

  function next(family = newFamily()) {
    const { community, surname, locale, script } = family;
    const id = ++lastId;
    const gender = chance.pick(["female", "male"] as const);
    const given = chance.pick(community[gender]);
    const spellings = { en: `${given.en} ${surname.en}`, hi: `${given.hi} ${surname.hi}` };
    return {
      id,
      name: spellings[script],
      spellings,
      gender,
      locale,
      family,
      email: `${given.en}.${surname.en}${id}@example.com`.toLowerCase(),
      // No Indian number and no country code begins with 0, so this reaches nobody however it is
      // dialled. Multiplying by a prime scatters the numbers without repeating one.
      phone: `0000${100_000 + ((id * 7919) % 900_000)}`,
    };
  }

  return { next, newFamily };
}

export type Identity = ReturnType<ReturnType<typeof createIdentities>["next"]>;

- name:
    en: Aditi Chouhan
    hi: अदिति चौहान
  role:
    en: Founder & CEO
    hi: संस्थापक और CEO
  quote:
    en: Nobody learns to build by watching. Make something small today, and we will make it better together tomorrow.
    hi: सिर्फ़ देखकर कोई बनाना नहीं सीखता। आज कुछ छोटा-सा बनाइए, कल हम मिलकर उसे बेहतर करेंगे।
  bio:
    en: |-
      Aditi studied in a Hindi-medium school and met her first programming book in English. She spent that year translating it in the margins, and has taught in both languages ever since.

      She began as a web developer, making billing and booking systems for small firms. When it was her turn to hire, she kept meeting graduates who knew every definition and had never put a page online. She invited four of them to work on a client's site on Saturdays. Those Saturdays became the first batch.

      Today she plans the syllabus with the trainers, leads the larger client projects, and still sits in on the final review of every batch.
    hi: |-
      अदिति हिन्दी माध्यम के स्कूल में पढ़ीं, और प्रोग्रामिंग की पहली किताब उन्हें अंग्रेज़ी में मिली। वह पूरा साल किताब के हाशिये पर अनुवाद लिखते बीता। तभी से वे दोनों भाषाओं में पढ़ाती हैं।

      उन्होंने वेब डेवलपर के तौर पर शुरुआत की और छोटी कंपनियों के लिए बिलिंग और बुकिंग सिस्टम बनाए। जब खुद भर्ती करने की बारी आई, तो ऐसे ग्रेजुएट मिलते रहे जिन्हें हर परिभाषा याद थी, पर जिन्होंने कभी एक पेज भी ऑनलाइन नहीं किया था। उनमें से चार को उन्होंने हर शनिवार एक क्लाइंट की साइट पर काम करने बुलाया। वही शनिवार पहला बैच बन गए।

      आज वे ट्रेनरों के साथ सिलेबस तय करती हैं, बड़े क्लाइंट प्रोजेक्ट संभालती हैं और अब भी हर बैच के फ़ाइनल रिव्यू में बैठती हैं।
  expertise:
    en: |-
      Full stack development
      Course design
      Product strategy
      Mentoring
      Digital marketing
    hi: |-
      फ़ुल स्टैक डेवलपमेंट
      कोर्स डिज़ाइन
      प्रोडक्ट रणनीति
      मेंटरिंग
      डिजिटल मार्केटिंग
  achievements:
    en: |-
      Grew a Saturday study group into a training company
      Wrote a full stack syllabus in both English and Hindi
      Started internships on real client projects
      Built a team in which former students now teach
    hi: |-
      शनिवार के एक स्टडी ग्रुप को ट्रेनिंग कंपनी बनाया
      फ़ुल स्टैक का सिलेबस अंग्रेज़ी और हिन्दी, दोनों में लिखा
      असली क्लाइंट प्रोजेक्ट पर इंटर्नशिप शुरू की
      ऐसी टीम बनाई जिसमें पुराने छात्र अब खुद पढ़ाते हैं
  linkedin: https://example.com/linkedin/aditi-chouhan
  twitter: https://example.com/twitter/aditi-chouhan
  whatsapp: https://example.com/whatsapp/aditi-chouhan
  sample: true

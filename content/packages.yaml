- id: 1
  title:
    en: Web and Mobile
    hi: वेब और मोबाइल
  summary:
    en: Build a web app and its phone app with one language, JavaScript.
    hi: एक ही भाषा, JavaScript, से वेब ऐप और उसका मोबाइल ऐप बनाइए।
  description:
    en: |-
      This package joins **MERN Stack** and **React Native**. Start with MERN to learn React, write an API and store data in MongoDB. Then carry the same skills to Android and iOS, adding navigation, the camera and offline storage.

      It suits learners who want to build a whole product themselves, with one server behind both the website and the app.
    hi: |-
      इस पैकेज में **MERN Stack** और **React Native** हैं। पहले MERN में React, API बनाना और MongoDB में डेटा रखना सीखिए। फिर उसी समझ से Android और iOS के ऐप बनाइए, जिनमें नेविगेशन, कैमरा और ऑफ़लाइन स्टोरेज हो।

      यह उनके लिए है जो पूरा प्रोडक्ट खुद बनाना चाहते हैं, जहाँ वेबसाइट और ऐप एक ही सर्वर से चलें।
  icon: lucide:monitor-smartphone
  category: development
  courses: [1, 12]
  price: 72999
- id: 2
  title:
    en: Python and Data
    hi: पायथन और डेटा
  summary:
    en: Write Python web applications and understand the database beneath them.
    hi: Python में वेब ऐप्लिकेशन बनाइए और उनके पीछे का डेटाबेस समझिए।
  description:
    en: |-
      This package joins **Full Stack with Python** and **SQL + MySQL**. The first teaches you to build a web application from page to server. The second goes deeper into its data: table design, joins, transactions and indexes.

      Begin with Python and add SQL once your projects need a database. It suits learners who are drawn to back-end work and reporting.
    hi: |-
      इस पैकेज में **Full Stack with Python** और **SQL + MySQL** हैं। पहले कोर्स में आप पेज से सर्वर तक पूरी वेब ऐप्लिकेशन बनाते हैं। दूसरे में टेबल डिज़ाइन, join, transaction और index गहराई से सीखते हैं।

      Python से शुरू कीजिए और प्रोजेक्ट में डेटाबेस की ज़रूरत पड़ते ही SQL जोड़ लीजिए। बैकएंड और रिपोर्टिंग में रुचि हो तो यह पैकेज आपके लिए है।
  icon: lucide:database
  category: development
  courses: [3, 6]
  price: 76999
- id: 3
  title:
    en: Marketing Specialist
    hi: मार्केटिंग स्पेशलिस्ट
  summary:
    en: Reach customers through search, social media and paid ads, and compare the results.
    hi: सर्च, सोशल मीडिया और विज्ञापनों से ग्राहकों तक पहुँचिए और नतीजों की तुलना कीजिए।
  description:
    en: |-
      This package joins **Search Engine Optimization**, **Social Media Marketing** and **Google Ads**. Use one business for all three and you can compare what each channel costs and which brings enquiries.

      Start with SEO, as its keyword research carries over to Google Ads. Social Media Marketing is taught in Hindi only. Money that you choose to spend on live ads is separate from the fee.
    hi: |-
      इस पैकेज में **SEO**, **सोशल मीडिया मार्केटिंग** और **Google Ads** हैं। तीनों में एक ही बिज़नेस पर काम करें तो देख पाएँगे कि किस माध्यम पर कितना खर्च होता है और पूछताछ कहाँ से आती है।

      SEO से शुरू कीजिए, क्योंकि उसकी कीवर्ड रिसर्च Google Ads में भी काम आती है। सोशल मीडिया मार्केटिंग सिर्फ़ हिंदी में पढ़ाई जाती है। लाइव विज्ञापनों का खर्च फ़ीस से अलग है।
  icon: lucide:megaphone
  category: marketing
  courses: [13, 14, 15]
  price: 33999
- id: 4
  title:
    en: Design to Code
    hi: डिज़ाइन से कोड तक
  summary:
    en: Design an interface, then build it yourself in React.
    hi: इंटरफ़ेस डिज़ाइन कीजिए, फिर उसे खुद React में बनाइए।
  description:
    en: |-
      This package joins **Graphic Design (UI/UX)** and **React JS**. First learn layout, type and colour, and try your screens with the people who will use them. Then turn those screens into working components with forms and live data.

      It suits designers who want to build their own ideas, and front-end learners who want to make sound design choices.
    hi: |-
      इस पैकेज में **ग्राफ़िक डिज़ाइन (UI/UX)** और **React JS** हैं। पहले लेआउट, टाइपोग्राफ़ी और रंग सीखिए और अपनी स्क्रीन लोगों से चलवाकर देखिए। फिर उन्हीं स्क्रीन को फ़ॉर्म और लाइव डेटा वाले components में बदलिए।

      यह उन डिज़ाइनरों के लिए है जो अपना आइडिया खुद बनाना चाहते हैं, और फ़्रंटएंड सीखने वाले उन लोगों के लिए भी जिन्हें डिज़ाइन की समझ चाहिए।
  icon: lucide:pen-tool
  category: design
  courses: [10, 7]
  price: 35999

- id: 1
  name:
    en: Ankit Patidar
    hi: अंकित पाटीदार
  headline:
    en: Teaches MERN, React and Node.js
    hi: MERN, React और Node.js पढ़ाते हैं
  bio:
    en: Ankit starts each class with an empty file and leaves his mistakes on screen, so you see how they are found. He reviews your work through pull requests.
    hi: अंकित हर क्लास खाली फ़ाइल से शुरू करते हैं और अपनी गलतियाँ छिपाते नहीं, ताकि आप उन्हें पकड़ना सीखें। आपका काम वे pull request पर जाँचते हैं।
  sample: true
- id: 2
  name:
    en: Divya Nair
    hi: दिव्या नायर
  headline:
    en: Teaches MEAN, Angular and Node.js
    hi: MEAN, Angular और Node.js पढ़ाती हैं
  bio:
    en: Divya draws the path of a request on the board before anyone writes code. She then asks you to explain your solution aloud, one step at a time.
    hi: कोड लिखने से पहले दिव्या बोर्ड पर request का पूरा रास्ता बनाती हैं। फिर आपसे अपना हल एक-एक कदम बोलकर समझाने को कहती हैं।
  sample: true
- id: 3
  name:
    en: Sourav Ghosh
    hi: सौरव घोष
  headline:
    en: Teaches Python and Java
    hi: Python और Java पढ़ाते हैं
  bio:
    en: Sourav has you predict what a program will print before you run it. His exercises are short, daily and come with tests that you can run yourself.
    hi: प्रोग्राम चलाने से पहले सौरव पूछते हैं कि आउटपुट क्या आएगा। वे रोज़ छोटे अभ्यास देते हैं, जिन्हें आप टेस्ट चलाकर खुद जाँच सकते हैं।
  sample: true
- id: 4
  name:
    en: Imran Qureshi
    hi: इमरान क़ुरैशी
  headline:
    en: Teaches Laravel and SQL
    hi: Laravel और SQL पढ़ाते हैं
  bio:
    en: Imran begins with a paper bill or register and turns it into tables with the class. You write each query by hand before a framework writes it for you.
    hi: इमरान किसी बिल या रजिस्टर से शुरू करते हैं और क्लास के साथ उसकी टेबल बनाते हैं। फ़्रेमवर्क की मदद लेने से पहले आप हर query खुद लिखते हैं।
  sample: true
- id: 5
  name:
    en: Harpreet Kaur
    hi: हरप्रीत कौर
  headline:
    en: Teaches mobile apps with Flutter and React Native
    hi: Flutter और React Native से मोबाइल ऐप बनाना सिखाती हैं
  bio:
    en: Harpreet gets an app running on your own phone in the first week. She checks every project on a small screen with the network switched off.
    hi: हरप्रीत पहले ही हफ़्ते आपके अपने फ़ोन पर ऐप चलवा देती हैं। हर प्रोजेक्ट वे छोटी स्क्रीन पर, इंटरनेट बंद करके भी जाँचती हैं।
  sample: true
- id: 6
  name:
    en: Neha Deshmukh
    hi: नेहा देशमुख
  headline:
    en: Teaches digital marketing, SEO and advertising
    hi: डिजिटल मार्केटिंग, SEO और विज्ञापन पढ़ाती हैं
  bio:
    en: Neha takes her examples from neighbourhood shops and clinics. Before any campaign, she asks who it is for and how you will know that it worked.
    hi: नेहा अपने उदाहरण आसपास की दुकानों और क्लिनिक से लेती हैं। हर कैंपेन से पहले वे पूछती हैं कि यह किसके लिए है और इसका असर कैसे नापेंगे।
  sample: true
- id: 7
  name:
    en: Kavya Reddy
    hi: काव्या रेड्डी
  headline:
    en: Teaches graphic design and UI/UX
    hi: ग्राफ़िक डिज़ाइन और UI/UX पढ़ाती हैं
  bio:
    en: Kavya wants pencil sketches before you open a design tool. In her group reviews you learn to give a reason for every colour, typeface and gap.
    hi: डिज़ाइन टूल खोलने से पहले काव्या पेंसिल से स्केच बनवाती हैं। उनके ग्रुप रिव्यू में आप हर रंग, फ़ॉन्ट और खाली जगह की वजह बताना सीखते हैं।
  sample: true
- id: 8
  name:
    en: Mehul Shah
    hi: मेहुल शाह
  headline:
    en: Teaches finance and accounting
    hi: फ़ाइनेंस और अकाउंटिंग पढ़ाते हैं
  bio:
    en: Mehul follows one shop's bills all the way to its balance sheet. You make each entry on paper first and in software afterwards.
    hi: मेहुल एक ही दुकान के बिलों से बैलेंस शीट तक का पूरा हिसाब बनवाते हैं। हर एंट्री आप पहले कागज़ पर करते हैं, फिर सॉफ़्टवेयर में।
  sample: true
- id: 9
  name:
    en: Lakshmi Raman
    hi: लक्ष्मी रमन
  headline:
    en: Teaches business law
    hi: व्यापारिक कानून पढ़ाती हैं
  bio:
    en: Lakshmi opens with an everyday dispute and lets the class argue both sides. She then reads the relevant section with you and puts it in plain words.
    hi: लक्ष्मी रोज़मर्रा के किसी विवाद से शुरू करती हैं और क्लास से दोनों पक्ष रखवाती हैं। फिर संबंधित धारा साथ पढ़कर उसे आसान भाषा में समझाती हैं।
  sample: true

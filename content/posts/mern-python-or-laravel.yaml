title:
  en: "MERN, Python or Laravel: which should you learn first?"
  hi: "MERN, Python या Laravel: पहले क्या सीखें?"
summary:
  en: What each is good at, where beginners get stuck, and a way to decide in one weekend.
  hi: कौन किस काम के लिए अच्छा है, शुरुआत में कहाँ अटकते हैं, और एक वीकेंड में फ़ैसला कैसे करें।
tags: [web-development, getting-started]
icon: lucide:signpost
tint: indigo
publishedAt: 2026-12-03T04:30:00Z
body:
  en: |
    All three can build a shop, a booking system or a school portal. All three teach you the same ideas: requests, databases, logins and deployment. So the choice depends on what you want to make first and who is hiring near you.

    ## MERN: one language throughout

    MERN is MongoDB, Express, React and Node.js. You write JavaScript in the browser and on the server, so there is only one language to learn. It suits screens that change as people use them, such as dashboards and chat.

    The difficulty is that little is decided for you. You choose separate libraries for logins, validation and forms, and you meet asynchronous code early. Plan to learn SQL as well, because many teams use it instead of MongoDB.

    ## Python: useful beyond websites

    Python is easy to read, which helps when loops and functions are still new. Its Django framework comes with logins, database tools and an admin panel. The same language also cleans spreadsheets, automates office work and analyses data.

    You will still need HTML, CSS and some JavaScript for the pages. Remember too that a web course will not make you a data scientist: that takes statistics and separate practice.

    ## Laravel: business software, quickly

    Laravel is a PHP framework with a clear place for everything, including mail, queues and database changes. It is a common choice at agencies that build billing systems and portals. PHP hosting is cheap and easy to find, which matters to small clients.

    Laravel does so much that you can finish a project without understanding it. Write one small application in plain PHP and SQL first.

    ## Decide in a weekend

    1. **Collect twenty job posts.** Pick junior roles and internships in the cities where you could really work. Count how often each stack appears. If you want to freelance, ask three local agencies what they use.
    2. **Try each language for two hours.** Write the same program in JavaScript, Python and PHP: take a list of expenses and print the total for each category. Notice which errors you could work out alone.
    3. **Name your first project.** An interactive app points to MERN, reports and automation to Python, and a billing system for a local business to Laravel.
    4. **Count your free hours.** Allow at least an hour of practice for every hour of class, and choose a schedule that you can keep during exams or busy weeks.

    ## Then stay with it

    If the result is a tie, choose the one in which a friend or teacher can review your code. Stay with it until you have put one complete application online, with a login and a database. Switching every month means learning the first chapter three times. Your second stack will come much faster, because the ideas carry over.
  hi: |
    ऑनलाइन दुकान, बुकिंग सिस्टम या स्कूल का पोर्टल तीनों में बन सकता है। तीनों में बुनियादी बातें भी वही हैं: रिक्वेस्ट, डेटाबेस, लॉगिन और साइट लाइव करना। इसलिए देखना यह है कि आप पहले क्या बनाना चाहते हैं और आपके आसपास किसकी माँग है।

    ## MERN: हर जगह एक ही भाषा

    MERN यानी MongoDB, Express, React और Node.js। ब्राउज़र और सर्वर दोनों पर JavaScript चलती है, इसलिए भाषा एक ही सीखनी पड़ती है। डैशबोर्ड और चैट जैसी लगातार बदलने वाली स्क्रीन के लिए यह अच्छा है।

    मुश्किल यह है कि बहुत कुछ खुद तय करना होता है। लॉगिन, वैलिडेशन और फ़ॉर्म की लाइब्रेरी अलग-अलग चुननी पड़ती हैं, और asynchronous कोड जल्दी सामने आ जाता है। साथ में SQL भी सीखें, क्योंकि कई टीमें MongoDB की जगह वही इस्तेमाल करती हैं।

    ## Python: वेबसाइट से आगे भी काम की

    Python पढ़ने में आसान है, जिससे लूप और फ़ंक्शन जल्दी समझ आते हैं। इसके Django फ़्रेमवर्क में लॉगिन, डेटाबेस के टूल और एडमिन पैनल पहले से मिलते हैं। यही भाषा स्प्रेडशीट साफ़ करने, ऑफ़िस के काम ऑटोमेट करने और डेटा एनालिसिस में भी चलती है।

    पेज बनाने के लिए HTML, CSS और थोड़ी JavaScript फिर भी लगेगी। यह भी याद रखें कि वेब का कोर्स आपको डेटा साइंटिस्ट नहीं बनाता। उसके लिए सांख्यिकी और अलग अभ्यास चाहिए।

    ## Laravel: कारोबार का सॉफ़्टवेयर, कम समय में

    Laravel, PHP का फ़्रेमवर्क है, जिसमें मेल, queue और डेटाबेस के बदलाव, सबकी जगह तय है। बिलिंग सिस्टम और पोर्टल बनाने वाली एजेंसियाँ इसे अक्सर चुनती हैं। PHP की होस्टिंग सस्ती है, जो छोटे क्लाइंट के लिए मायने रखती है।

    Laravel इतना काम खुद कर देता है कि प्रोजेक्ट बिना समझे भी बन जाता है। इसलिए पहले एक छोटा ऐप सादे PHP और SQL में लिखें।

    ## एक वीकेंड में फ़ैसला करें

    1. **नौकरी के बीस विज्ञापन देखें।** उन्हीं शहरों की जूनियर पोस्ट और इंटर्नशिप लें जहाँ आप सच में काम कर सकते हैं। गिनें कि कौन-सा स्टैक कितनी बार आया। फ़्रीलांस करना हो तो तीन स्थानीय एजेंसियों से पूछें।
    2. **हर भाषा को दो घंटे दें।** JavaScript, Python और PHP में एक ही प्रोग्राम लिखें, जो खर्चों की लिस्ट से हर मद का जोड़ निकाले। देखें कि किसकी गलतियाँ आप खुद सुलझा पाए।
    3. **पहला प्रोजेक्ट तय करें।** इंटरैक्टिव ऐप के लिए MERN, रिपोर्ट और ऑटोमेशन के लिए Python, और दुकान की बिलिंग के लिए Laravel ठीक रहेगा।
    4. **अपना खाली समय गिनें।** क्लास के हर घंटे पर कम से कम एक घंटा प्रैक्टिस का रखें। ऐसा समय चुनें जो परीक्षा के दिनों में भी निभ सके।

    ## फिर उसी पर टिके रहें

    बराबरी लगे तो वह चुनें जिसमें कोई दोस्त या टीचर आपका कोड जाँच सके। लॉगिन और डेटाबेस वाला एक पूरा ऐप लाइव होने तक उसे न छोड़ें। हर महीने स्टैक बदलेंगे तो पहला पाठ ही तीन बार पढ़ेंगे। दूसरा स्टैक काफ़ी जल्दी आएगा, क्योंकि बुनियाद वही रहती है।

id: 5
title:
  en: Full Stack with Node.js
  hi: Node.js के साथ फ़ुल स्टैक
summary:
  en: A year of JavaScript and TypeScript that goes deep into servers, SQL and real-time features.
  hi: JavaScript और TypeScript का एक साल, जिसमें सर्वर, SQL और रियल-टाइम फ़ीचर गहराई से सीखेंगे।
category: development
tutor: 1
icon: simple-icons:nodedotjs
status: published
level: beginner_to_advanced
languages: [en, hi]
mode: both
duration: { count: 12, unit: month }
price: 69999
projects: 5
skills: [Node.js, TypeScript, PostgreSQL, Next.js, Redis, Docker]
description:
  en: |
    What should happen when two people book the last seat at once, or a payment message arrives twice? This course teaches the whole web stack, with most of its time spent on server questions like these. You learn JavaScript, move to TypeScript, and work with PostgreSQL, Redis and Next.js before a two-month internship.

    ### Who it is for

    Beginners who can give a year to steady study and are drawn to back-end work. Developers who have made a simple Express app will find the later stages take them well beyond it.

    ### What you will build

    - A timed quiz that runs in the browser
    - A command-line tool that summarises large log files
    - A bus booking API that never sells a seat twice
    - A support chat with Next.js screens and live messages
    - A final project: a parcel tracking service with status updates, queued alerts and monitoring
  hi: |
    दो लोग एक साथ आख़िरी सीट बुक करें, या पेमेंट का मैसेज दो बार आ जाए, तो क्या होना चाहिए? इस कोर्स में पूरा वेब स्टैक है, पर ज़्यादा समय सर्वर के ऐसे ही सवालों को दिया जाता है। JavaScript के बाद आप TypeScript, PostgreSQL, Redis और Next.js सीखते हैं, फिर दो महीने की इंटर्नशिप करते हैं।

    ### यह कोर्स किसके लिए है

    उन नए विद्यार्थियों के लिए जिनकी रुचि बैक एंड में है और जो साल भर नियमित पढ़ सकते हैं। साधारण Express ऐप बना चुके डेवलपर्स को आगे के चरणों में काफ़ी नया मिलेगा।

    ### आप क्या बनाएँगे

    - ब्राउज़र में चलने वाली टाइमर क्विज़
    - बड़ी लॉग फ़ाइलों का सार निकालने वाला कमांड-लाइन टूल
    - बस बुकिंग API, जो एक सीट दो बार न बेचे
    - Next.js में लाइव सपोर्ट चैट
    - फ़ाइनल प्रोजेक्ट: स्टेटस अपडेट, अलर्ट और मॉनिटरिंग वाली पार्सल ट्रैकिंग सर्विस
highlights:
  - en: Design typed APIs on PostgreSQL
    hi: PostgreSQL पर TypeScript में API डिज़ाइन करना
  - en: Keep data correct when requests arrive together
    hi: एक साथ कई रिक्वेस्ट आने पर भी डेटा सही रखना
  - en: Add live updates, caching and background jobs
    hi: लाइव अपडेट, कैशिंग और बैकग्राउंड जॉब जोड़ना
  - en: Deploy automatically and trace faults through logs
    hi: ऑटोमैटिक डिप्लॉय करना और लॉग से गड़बड़ी ढूँढना
syllabus:
  - title:
      en: JavaScript in depth
      hi: JavaScript गहराई से
    period:
      en: Months 1-3
      hi: महीने 1-3
    summary:
      en: Learn the language and the browser well enough to write a quiz without libraries.
      hi: भाषा और ब्राउज़र को इतना समझें कि बिना लाइब्रेरी के क्विज़ बना सकें।
    lessons:
      - title:
          en: How Node.js waits without stopping
          hi: Node.js बिना रुके इंतज़ार कैसे करता है
        minutes: 30
        preview:
          en: |
            At a tea stall, the owner takes the next order while the kettle boils. Node.js works in a similar way: it starts something slow, carries on, and comes back when the result is ready.

            Save this as `tea.js` and run `node tea.js`:

            ```js
            console.log("Order taken");
            setTimeout(() => console.log("Tea ready"), 2000);
            console.log("Next customer");
            ```

            "Next customer" appears before "Tea ready". `setTimeout` does not pause the program. It hands over a function, called a **callback**, to be run later. A server waits for its database in the same way, which lets it serve other visitors meanwhile.

            **Your turn:** change `2000` to `0`. The order stays the same, because a callback waits until the running code has finished.
          hi: |
            चाय की दुकान पर चाय उबलते-उबलते अगला ऑर्डर ले लिया जाता है। Node.js भी ऐसे ही चलता है: धीमा काम शुरू करके आगे बढ़ जाता है और नतीजा आने पर लौटता है।

            इसे `tea.js` नाम से सेव करें और `node tea.js` चलाएँ:

            ```js
            console.log("Order taken");
            setTimeout(() => console.log("Tea ready"), 2000);
            console.log("Next customer");
            ```

            "Next customer" पहले छपता है और "Tea ready" बाद में। `setTimeout` प्रोग्राम को रोकता नहीं। वह एक फ़ंक्शन बाद में चलाने के लिए रख देता है, जिसे **कॉलबैक** कहते हैं। सर्वर भी डेटाबेस का इंतज़ार करते हुए दूसरे लोगों को जवाब देता रहता है।

            **अब आप करें:** `2000` की जगह `0` लिखें। क्रम वही रहेगा, क्योंकि कॉलबैक चल रहे कोड के पूरा होने पर ही चलता है।
      - title:
          en: Values, loops, functions and closures
          hi: वैल्यू, लूप, फ़ंक्शन और क्लोज़र
        minutes: 90
      - title:
          en: HTML, CSS and the DOM
          hi: HTML, CSS और DOM
        minutes: 90
      - title:
          en: Promises, async functions and errors
          hi: प्रॉमिस, async फ़ंक्शन और एरर
        minutes: 60
  - title:
      en: Node.js and TypeScript
      hi: Node.js और TypeScript
    period:
      en: Months 4-5
      hi: महीने 4-5
    summary:
      en: Leave the browser and write a tool that reads files larger than memory.
      hi: ब्राउज़र से बाहर आकर ऐसा टूल लिखें जो मेमोरी से बड़ी फ़ाइलें भी पढ़ सके।
    lessons:
      - title:
          en: The terminal, Git and npm
          hi: टर्मिनल, Git और npm
        minutes: 60
      - title:
          en: Strict TypeScript, unions and generics
          hi: स्ट्रिक्ट TypeScript, यूनियन और जेनेरिक्स
        minutes: 75
      - title:
          en: Files, streams and the event loop
          hi: फ़ाइलें, स्ट्रीम और इवेंट लूप
        minutes: 75
  - title:
      en: APIs and relational data
      hi: API और रिलेशनल डेटा
    period:
      en: Months 6-7
      hi: महीने 6-7
    summary:
      en: Build and test the bus booking API.
      hi: बस बुकिंग की API बनाएँ और टेस्ट करें।
    lessons:
      - title:
          en: HTTP, Express and authentication
          hi: HTTP, Express और ऑथेंटिकेशन
        minutes: 75
      - title:
          en: PostgreSQL constraints, transactions and locks
          hi: PostgreSQL में कंस्ट्रेंट, ट्रांज़ैक्शन और लॉक
        minutes: 90
      - title:
          en: Testing retries and repeated payment messages
          hi: रीट्राई और दोबारा आए पेमेंट मैसेज की टेस्टिंग
        minutes: 60
  - title:
      en: Real-time applications
      hi: रियल-टाइम ऐप्लिकेशन
    period:
      en: Months 8-9
      hi: महीने 8-9
    summary:
      en: Give your server a React front end and deliver chat messages as they arrive.
      hi: सर्वर से React फ़्रंट एंड जोड़ें और चैट के मैसेज तुरंत पहुँचाएँ।
    lessons:
      - title:
          en: React and server rendering with Next.js
          hi: React और Next.js से सर्वर रेंडरिंग
        minutes: 90
      - title:
          en: WebSockets and reconnecting
          hi: WebSocket और टूटा कनेक्शन फिर जोड़ना
        minutes: 60
      - title:
          en: Caches and job queues with Redis
          hi: Redis से कैश और जॉब क्यू
        minutes: 75
  - title:
      en: Running a service
      hi: सर्विस को चालू रखना
    period:
      en: Month 10
      hi: महीना 10
    summary:
      en: Automate releases and learn to tell when something is going wrong.
      hi: रिलीज़ ऑटोमेट करें और गड़बड़ी को समय पर पहचानना सीखें।
    lessons:
      - title:
          en: Docker and GitHub Actions
          hi: Docker और GitHub Actions
        minutes: 75
      - title:
          en: Logs, health checks and load tests
          hi: लॉग, हेल्थ चेक और लोड टेस्ट
        minutes: 60
  - title:
      en: Internship and final project
      hi: इंटर्नशिप और फ़ाइनल प्रोजेक्ट
    period:
      en: Months 11-12
      hi: महीने 11-12
    summary:
      en: Design, release and look after the parcel tracker over a two-month internship.
      hi: दो महीने की इंटर्नशिप में पार्सल ट्रैकर डिज़ाइन करें, रिलीज़ करें और सँभालें।
    lessons:
      - title:
          en: "Internship: design notes, sprints and bug reports"
          hi: "इंटर्नशिप: डिज़ाइन नोट, स्प्रिंट और बग रिपोर्ट"
        minutes: 60
      - title:
          en: "Final project: parcel tracking"
          hi: "फ़ाइनल प्रोजेक्ट: पार्सल ट्रैकिंग"
        minutes: 90
faqs:
  - question:
      en: What does this add to the MERN Stack course?
      hi: इसमें MERN स्टैक कोर्स से ज़्यादा क्या है?
    answer:
      en: MERN takes you to a working app in six months. This course spends longer on fundamentals and adds TypeScript, SQL, queues, real-time features and monitoring. You do not need to take MERN first.
      hi: MERN में आप छह महीने में पूरा ऐप बनाना सीखते हैं। यहाँ बुनियाद को ज़्यादा समय मिलता है और TypeScript, SQL, क्यू, रियल-टाइम फ़ीचर व मॉनिटरिंग भी हैं। इससे पहले MERN करना ज़रूरी नहीं।
  - question:
      en: Why PostgreSQL instead of MongoDB?
      hi: MongoDB की जगह PostgreSQL क्यों?
    answer:
      en: Seats, passengers and payments are closely related records, which makes them a good fit for tables and constraints. The SQL you learn also carries over to other relational databases.
      hi: सीट, यात्री और पेमेंट आपस में जुड़े रिकॉर्ड हैं, जो टेबल और कंस्ट्रेंट से अच्छी तरह सँभलते हैं। यहाँ सीखी SQL दूसरे रिलेशनल डेटाबेस में भी काम आती है।
  - question:
      en: Can I follow it on a Windows laptop?
      hi: क्या Windows लैपटॉप पर यह कोर्स हो जाएगा?
    answer:
      en: Yes. We use WSL to run Linux tools on Windows; macOS and Linux work too. For the Docker lessons, we suggest at least 8 GB of RAM.
      hi: हाँ। Windows पर Linux के टूल चलाने के लिए हम WSL इस्तेमाल करते हैं; macOS और Linux भी चलेंगे। Docker के लिए कम से कम 8 GB RAM हो तो अच्छा है।

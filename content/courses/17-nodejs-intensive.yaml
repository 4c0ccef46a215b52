id: 17
title:
  en: Node.js Intensive
  hi: Node.js इंटेंसिव
summary:
  en: "Build the server side in depth: APIs, databases, queues and live updates in fifteen projects."
  hi: "पंद्रह प्रोजेक्ट में बैकएंड गहराई से सीखिए: API, डेटाबेस, queue और लाइव अपडेट।"
category: development
tutor: 2
icon: simple-icons:nodedotjs
status: published
level: beginner_to_advanced
languages: [en, hi]
mode: both
duration: { count: 18, unit: week }
price: 54999
projects: 15
skills: [Node.js, TypeScript, Express, PostgreSQL, Redis, Docker]
description:
  en: |-
    Eighteen weeks on what happens after someone presses Submit. You learn JavaScript and the Node.js runtime, then write servers that check input, protect accounts and cope when a payment message arrives twice or two people want the last seat.

    ### Who it is for

    Learners who prefer logic and data to page design, and front-end developers who want to write their own back end. We start from the basics but move quickly.

    ### What you will build

    Fifteen projects, each small enough to finish:

    - **Runtime:** a notes command, a log reader and a file server
    - **APIs:** a task list, a link shortener and an upload service
    - **Data:** a stock register, a login service and seat booking
    - **Live systems:** chat, a mail queue and a payment webhook
    - **Production:** an uptime monitor, a release pipeline and your own service
  hi: |-
    Submit दबाने के बाद सर्वर पर क्या होता है, अठारह हफ़्ते इसी पर हैं। पहले JavaScript और Node.js सीखते हैं। फिर ऐसे सर्वर लिखते हैं जो इनपुट जाँचें, अकाउंट सुरक्षित रखें और तब भी सही चलें जब पेमेंट का मैसेज दो बार आ जाए या आखिरी सीट दो लोग एक साथ माँगें।

    ### यह कोर्स किसके लिए है

    जिन्हें पेज डिज़ाइन से ज़्यादा लॉजिक और डेटा पसंद है, और उन फ़्रंटएंड डेवलपरों के लिए जो अपना बैकएंड लिखना चाहते हैं। शुरुआत बुनियाद से होती है, पर रफ़्तार तेज़ है।

    ### आप क्या बनाएँगे

    पंद्रह छोटे प्रोजेक्ट:

    - **रनटाइम:** नोट्स कमांड, लॉग रीडर और फ़ाइल सर्वर
    - **API:** टास्क लिस्ट, लिंक शॉर्टनर और अपलोड सर्विस
    - **डेटा:** स्टॉक रजिस्टर, लॉगिन सर्विस और सीट बुकिंग
    - **लाइव सिस्टम:** चैट, मेल queue और पेमेंट webhook
    - **प्रोडक्शन:** अपटाइम मॉनिटर, रिलीज़ पाइपलाइन और आपकी अपनी सर्विस
highlights:
  - en: Explain the event loop and avoid blocking it
    hi: Event loop समझना और उसे अटकने से बचाना
  - en: Design and test a REST API in TypeScript
    hi: TypeScript में REST API बनाना और टेस्ट करना
  - en: Prevent double bookings with transactions
    hi: Transactions से दोहरी बुकिंग रोकना
  - en: Run queues and WebSockets on a live server
    hi: लाइव सर्वर पर queue और WebSocket चलाना
syllabus:
  - title:
      en: JavaScript and the runtime
      hi: JavaScript और रनटाइम
    period:
      en: Weeks 1-4
      hi: सप्ताह 1-4
    summary:
      en: See what Node.js does before any framework is added.
      hi: फ़्रेमवर्क जोड़ने से पहले देखिए कि Node.js खुद क्या करता है।
    lessons:
      - title:
          en: A web server in a few lines
          hi: कुछ ही लाइनों में वेब सर्वर
        minutes: 20
        preview:
          en: |-
            A web server is a program that waits for a request and sends a response. Node.js needs no extra package for this. Save the following as `server.mjs`:

            ```js
            import { createServer } from 'node:http';

            createServer((request, response) => {
              response.setHeader('Content-Type', 'application/json');
              response.end(JSON.stringify({ path: request.url }));
            }).listen(3000, 'localhost');
            ```

            Run `node server.mjs` and open `http://localhost:3000/courses`. You will see `{"path":"/courses"}`.

            Node calls your function once for each request. The header tells the browser what kind of data is coming, and `end` sends it and finishes the reply. Leave out `end` and the browser keeps waiting.

            **Try it:** add the current time to the reply. Stop the server with Ctrl+C and start it again to see your change.
          hi: |-
            वेब सर्वर एक प्रोग्राम है जो request का इंतज़ार करता है और जवाब भेजता है। Node.js में इसके लिए कोई अलग पैकेज नहीं चाहिए। इसे `server.mjs` नाम से सेव कीजिए:

            ```js
            import { createServer } from 'node:http';

            createServer((request, response) => {
              response.setHeader('Content-Type', 'application/json');
              response.end(JSON.stringify({ path: request.url }));
            }).listen(3000, 'localhost');
            ```

            `node server.mjs` चलाकर `http://localhost:3000/courses` खोलिए। आपको `{"path":"/courses"}` दिखेगा।

            हर request पर Node आपका function एक बार चलाता है। Header ब्राउज़र को बताता है कि डेटा किस तरह का है और `end` उसे भेजकर जवाब पूरा करता है। `end` छोड़ दिया तो ब्राउज़र इंतज़ार करता रहेगा।

            **करके देखिए:** जवाब में अभी का समय जोड़िए। बदलाव देखने के लिए Ctrl+C से सर्वर रोककर दोबारा चलाइए।
      - title:
          en: Values, functions, objects and modules
          hi: Values, functions, objects और modules
        minutes: 80
      - title:
          en: Promises and the event loop
          hi: Promises और event loop
        minutes: 70
      - title:
          en: Files, buffers and streams
          hi: फ़ाइलें, buffers और streams
        minutes: 60
  - title:
      en: Designing APIs
      hi: API डिज़ाइन
    period:
      en: Weeks 5-8
      hi: सप्ताह 5-8
    summary:
      en: Write routes that answer good and bad requests clearly.
      hi: ऐसे routes लिखिए जो सही और गलत, दोनों request का साफ़ जवाब दें।
    lessons:
      - title:
          en: TypeScript on the server
          hi: सर्वर पर TypeScript
        minutes: 65
      - title:
          en: Express routes, middleware and uploads
          hi: Express में routes, middleware और अपलोड
        minutes: 70
      - title:
          en: Validation, errors and API tests
          hi: Validation, errors और API टेस्ट
        minutes: 70
  - title:
      en: Databases and accounts
      hi: डेटाबेस और अकाउंट
    period:
      en: Weeks 9-12
      hi: सप्ताह 9-12
    summary:
      en: Keep data correct and show it only to the right person.
      hi: डेटा सही रखिए और उसे सही व्यक्ति को ही दिखाइए।
    lessons:
      - title:
          en: PostgreSQL tables, joins and migrations
          hi: PostgreSQL में टेबल, join और migration
        minutes: 75
      - title:
          en: Password hashing, sessions and roles
          hi: पासवर्ड hashing, sessions और roles
        minutes: 75
      - title:
          en: Transactions and the last seat
          hi: Transactions और आखिरी सीट का सवाल
        minutes: 65
  - title:
      en: Live and background work
      hi: लाइव और बैकग्राउंड काम
    period:
      en: Weeks 13-15
      hi: सप्ताह 13-15
    summary:
      en: Push updates at once and move slow jobs out of the request.
      hi: अपडेट तुरंत भेजिए और धीमे काम request से अलग कीजिए।
    lessons:
      - title:
          en: Chat over WebSockets
          hi: WebSocket से चैट
        minutes: 60
      - title:
          en: Redis caches, queues and retries
          hi: Redis में cache, queue और retry
        minutes: 70
      - title:
          en: Verifying webhooks and handling repeats
          hi: Webhook की जाँच और दोहराव सँभालना
        minutes: 60
  - title:
      en: Going to production
      hi: प्रोडक्शन की तैयारी
    period:
      en: Weeks 16-18
      hi: सप्ताह 16-18
    summary:
      en: Release a service of your own and watch how it behaves.
      hi: अपनी सर्विस रिलीज़ कीजिए और उस पर नज़र रखिए।
    lessons:
      - title:
          en: Docker and continuous integration
          hi: Docker और continuous integration
        minutes: 70
      - title:
          en: Logs, health checks and profiling
          hi: लॉग, health check और profiling
        minutes: 60
      - title:
          en: Design review of your service
          hi: आपकी सर्विस का डिज़ाइन रिव्यू
        minutes: 90
faqs:
  - question:
      en: Is React or Angular included?
      hi: क्या इसमें React या Angular है?
    answer:
      en: No. You use your servers through an API client, tests and a few plain pages. For both sides, look at MERN Stack, MEAN Stack or Full Stack with Node.js.
      hi: नहीं। आप अपने सर्वर API client, टेस्ट और कुछ सादे पेजों से चलाते हैं। फ़्रंटएंड भी सीखना हो तो MERN Stack, MEAN Stack या "Node.js के साथ फ़ुल स्टैक" कोर्स देखिए।
  - question:
      en: Why PostgreSQL and not MongoDB?
      hi: MongoDB की जगह PostgreSQL क्यों?
    answer:
      en: Stock, bookings and payments are closely related records, which makes them a good way to learn joins, constraints and transactions. MongoDB is taught in the MERN and MEAN courses.
      hi: स्टॉक, बुकिंग और पेमेंट के रिकॉर्ड आपस में जुड़े होते हैं, इसलिए इनसे join, constraint और transaction अच्छे से समझ आते हैं। MongoDB हमारे MERN और MEAN कोर्स में है।
  - question:
      en: Does the payment project use real money?
      hi: क्या पेमेंट प्रोजेक्ट में असली पैसा लगता है?
    answer:
      en: No. It uses test payments, so you can try successes, failures and repeated messages without being charged.
      hi: नहीं। उसमें टेस्ट पेमेंट होते हैं, इसलिए सफल, असफल और दोहराए गए मैसेज आप बिना खर्च आज़मा सकते हैं।

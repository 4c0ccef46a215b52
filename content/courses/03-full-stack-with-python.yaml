id: 3
title:
  en: Full Stack with Python
  hi: पायथन के साथ फ़ुल स्टैक
summary:
  en: Go from your first line of Python to a deployed Django application in one year.
  hi: एक साल में Python की पहली लाइन से लेकर लाइव Django ऐप्लिकेशन तक पहुँचें।
category: development
tutor: 3
icon: simple-icons:django
status: published
level: beginner_to_advanced
languages: [en, hi]
mode: both
duration: { count: 12, unit: month }
price: 69999
projects: 5
skills: [Python, Django, PostgreSQL, React, Docker]
description:
  en: |
    This course gives you time to learn programming properly before you meet a framework. You spend three months on Python, then learn how pages are made, how Django stores and serves data, and how React talks to an API. The year closes with a two-month internship.

    ### Who it is for

    People starting from nothing, including commerce, arts and science graduates. It also suits anyone who writes small Python scripts and wants to turn them into applications that others can use. School arithmetic is all the maths you need.

    ### What you will build

    - A script that turns attendance sheets into a monthly report
    - A responsive website for a neighbourhood library
    - A Django hostel manager for rooms, residents and fees
    - An event booking app with a REST API and React screens
    - A final project: a marketplace where farmers list produce and buyers place orders
  hi: |
    इस कोर्स में फ़्रेमवर्क से पहले प्रोग्रामिंग को ठीक से समझने का समय मिलता है। पहले तीन महीने सिर्फ़ Python के हैं। फिर आप सीखते हैं कि पेज कैसे बनते हैं, Django डेटा कैसे सँभालता है और React, API से कैसे जुड़ता है। साल के आख़िर में दो महीने की इंटर्नशिप है।

    ### यह कोर्स किसके लिए है

    बिल्कुल शुरुआत करने वालों के लिए, चाहे पढ़ाई कॉमर्स, आर्ट्स या साइंस की हो। जो छोटी Python स्क्रिप्ट लिख लेते हैं और अब पूरा ऐप बनाना चाहते हैं, उनके लिए भी। स्कूल का गणित काफ़ी है।

    ### आप क्या बनाएँगे

    - हाज़िरी की शीट से मासिक रिपोर्ट बनाने वाली स्क्रिप्ट
    - मोहल्ले की लाइब्रेरी की रिस्पॉन्सिव वेबसाइट
    - कमरों और फ़ीस के लिए Django हॉस्टल मैनेजर
    - REST API और React वाला इवेंट बुकिंग ऐप
    - फ़ाइनल प्रोजेक्ट: ऐसा मार्केटप्लेस, जहाँ किसान उपज डालें और खरीदार ऑर्डर दें
highlights:
  - en: Solve everyday problems with readable Python
    hi: साफ़ Python कोड से रोज़ के काम आसान करना
  - en: Build Django sites with accounts and an admin area
    hi: अकाउंट और एडमिन पैनल वाली Django साइट बनाना
  - en: Serve a REST API to a React front end
    hi: React फ़्रंट एंड के लिए REST API बनाना
  - en: Test with pytest and deploy with Docker
    hi: pytest से टेस्ट और Docker से डिप्लॉय करना
syllabus:
  - title:
      en: Programming in Python
      hi: Python में प्रोग्रामिंग
    period:
      en: Months 1-3
      hi: महीने 1-3
    summary:
      en: Learn to think in steps, and automate an attendance report.
      hi: समस्या को स्टेप्स में सोचना सीखें और हाज़िरी की रिपोर्ट ऑटोमेट करें।
    lessons:
      - title:
          en: Your first useful Python program
          hi: काम का आपका पहला Python प्रोग्राम
        minutes: 30
        preview:
          en: |
            A program is a list of steps, followed from top to bottom. This one works out a student's attendance.

            ```python
            days = ["P", "A", "P", "P", "P"]
            present = days.count("P")
            percent = present / len(days) * 100
            print(f"Attendance: {percent:.0f}%")
            ```

            The square brackets make a **list**, and `=` gives it a name. `count` finds how many times `"P"` appears; `len` gives the number of days. The `f` before the quotes lets you put a value inside the text.

            Save it as `attendance.py` and run `python attendance.py` (`python3` on some computers). You should see `Attendance: 80%`.

            **Your turn:** change one `"P"` to a small `"p"`. Why does the answer fall?
          hi: |
            प्रोग्राम कुछ स्टेप्स की सूची है, जो ऊपर से नीचे चलती है। यह प्रोग्राम एक विद्यार्थी की हाज़िरी निकालता है।

            ```python
            days = ["P", "A", "P", "P", "P"]
            present = days.count("P")
            percent = present / len(days) * 100
            print(f"Attendance: {percent:.0f}%")
            ```

            चौकोर ब्रैकेट से **लिस्ट** बनती है और `=` उसे नाम देता है। `count` गिनता है कि `"P"` कितनी बार आया और `len` कुल दिन बताता है। कोट्स से पहले `f` लगाने पर टेक्स्ट के बीच वैल्यू रखी जा सकती है।

            इसे `attendance.py` नाम से सेव करें और `python attendance.py` चलाएँ (कुछ कंप्यूटरों पर `python3`)। जवाब `Attendance: 80%` आना चाहिए।

            **अब आप करें:** किसी एक `"P"` को छोटा `"p"` कर दें। प्रतिशत कम क्यों हो गया?
      - title:
          en: Conditions, loops and functions
          hi: कंडीशन, लूप और फ़ंक्शन
        minutes: 75
      - title:
          en: Dictionaries, CSV files and exceptions
          hi: डिक्शनरी, CSV फ़ाइलें और एक्सेप्शन
        minutes: 75
      - title:
          en: Classes, modules and virtual environments
          hi: क्लास, मॉड्यूल और वर्चुअल एनवायरनमेंट
        minutes: 75
  - title:
      en: Pages for the browser
      hi: ब्राउज़र के लिए पेज
    period:
      en: Months 4-5
      hi: महीने 4-5
    summary:
      en: Make the library website and keep its history in Git.
      hi: लाइब्रेरी की वेबसाइट बनाएँ और उसके बदलाव Git में रखें।
    lessons:
      - title:
          en: Structure and layout with HTML and CSS
          hi: HTML और CSS से ढाँचा और लेआउट
        minutes: 75
      - title:
          en: JavaScript for Python programmers
          hi: Python जानने वालों के लिए JavaScript
        minutes: 75
      - title:
          en: Commits, branches and GitHub
          hi: कमिट, ब्रांच और GitHub
        minutes: 45
  - title:
      en: Django and PostgreSQL
      hi: Django और PostgreSQL
    period:
      en: Months 6-7
      hi: महीने 6-7
    summary:
      en: Turn a hostel's registers into a web application backed by a database.
      hi: हॉस्टल के रजिस्टरों को डेटाबेस वाले वेब ऐप में बदलें।
    lessons:
      - title:
          en: URLs, views and templates
          hi: URL, व्यू और टेम्पलेट
        minutes: 60
      - title:
          en: SQL, models and migrations
          hi: SQL, मॉडल और माइग्रेशन
        minutes: 90
      - title:
          en: Forms, permissions and the Django admin
          hi: फ़ॉर्म, परमिशन और Django एडमिन
        minutes: 75
  - title:
      en: APIs and React
      hi: API और React
    period:
      en: Months 8-9
      hi: महीने 8-9
    summary:
      en: Build event booking as an API with a separate front end.
      hi: इवेंट बुकिंग की API और उसका अलग फ़्रंट एंड बनाएँ।
    lessons:
      - title:
          en: Serializers and views in Django REST framework
          hi: Django REST framework में सीरियलाइज़र और व्यू
        minutes: 75
      - title:
          en: React screens for your API
          hi: अपनी API के लिए React स्क्रीन
        minutes: 90
      - title:
          en: Sending tickets in the background with Celery
          hi: Celery से बैकग्राउंड में टिकट भेजना
        minutes: 60
  - title:
      en: Ready for real users
      hi: असली यूज़र्स के लिए तैयारी
    period:
      en: Month 10
      hi: महीना 10
    summary:
      en: Find bugs and slow queries, then run your app on a Linux server.
      hi: बग और धीमी क्वेरी ढूँढें, फिर ऐप को Linux सर्वर पर चलाएँ।
    lessons:
      - title:
          en: Testing and counting queries with pytest
          hi: pytest से टेस्टिंग और क्वेरी की गिनती
        minutes: 75
      - title:
          en: Docker, Gunicorn and backups
          hi: Docker, Gunicorn और बैकअप
        minutes: 90
  - title:
      en: Internship and final project
      hi: इंटर्नशिप और फ़ाइनल प्रोजेक्ट
    period:
      en: Months 11-12
      hi: महीने 11-12
    summary:
      en: During a two-month internship, improve an existing Django project and build your marketplace.
      hi: दो महीने की इंटर्नशिप में पहले से बने Django प्रोजेक्ट को सुधारें और अपना मार्केटप्लेस बनाएँ।
    lessons:
      - title:
          en: "Internship: finding your way in other people's code"
          hi: "इंटर्नशिप: दूसरों का लिखा कोड समझना"
        minutes: 60
      - title:
          en: "Final project: a farm produce marketplace"
          hi: "फ़ाइनल प्रोजेक्ट: खेती की उपज का मार्केटप्लेस"
        minutes: 90
faqs:
  - question:
      en: Can I join without a computer science background?
      hi: कंप्यूटर साइंस नहीं पढ़ा, तो भी जुड़ सकते हैं?
    answer:
      en: Yes. If you can type, manage files and use a browser, you can start. The first three months assume no programming at all.
      hi: हाँ। टाइप करना, फ़ाइलें सँभालना और ब्राउज़र चलाना आता है तो आप शुरू कर सकते हैं। पहले तीन महीनों में प्रोग्रामिंग शुरू से सिखाई जाती है।
  - question:
      en: Does it cover data science or machine learning?
      hi: क्या इसमें डेटा साइंस या मशीन लर्निंग है?
    answer:
      en: No, this is a web development course. The Python and SQL that you learn are a good base if you study those subjects later.
      hi: नहीं, यह वेब डेवलपमेंट का कोर्स है। आगे चलकर ये विषय पढ़ें तो यहाँ सीखी Python और SQL काम आएँगी।
  - question:
      en: Why Django rather than Flask or FastAPI?
      hi: Flask या FastAPI की जगह Django क्यों?
    answer:
      en: Django comes with accounts, forms, database tools and an admin area, so you see how a whole application fits together. The same ideas carry over to the smaller frameworks.
      hi: Django में अकाउंट, फ़ॉर्म, डेटाबेस टूल और एडमिन पैनल पहले से मिलते हैं, इसलिए पूरा ऐप एक साथ समझ आता है। यही समझ छोटे फ़्रेमवर्क में भी काम आती है।

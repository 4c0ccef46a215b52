id: 6
title:
  en: SQL + MySQL
  hi: SQL + MySQL डेटाबेस
summary:
  en: Ask clear questions of data, design sound tables and keep a MySQL database fast and backed up.
  hi: डेटा से सही जवाब निकालना, टेबल डिज़ाइन करना और MySQL को तेज़ व सुरक्षित रखना सीखें।
category: development
tutor: 4
icon: lucide:database
status: published
level: all
languages: [en, hi]
mode: both
duration: { count: 6, unit: month }
price: 17999
projects: 4
skills: [SQL, MySQL, Database design, Indexing, Reporting]
description:
  en: |
    SQL is the language for asking a database questions: which items sold, who still owes money, what changed since last month. You practise it on MySQL, starting with a single table and moving on to joins, window functions and database design. Then you learn to look after a database, and use all of it in a one-month internship.

    ### Who it is for

    Accounts and MIS staff who have outgrown spreadsheets, students interested in data analysis or testing, and developers who want to understand their queries. You do not need another programming language.

    ### What you will build

    - A set of sales and dues reports for a grocery shop
    - A college examination database that rejects invalid marks
    - A tuning report on a slow orders database, with timings before and after
    - A final project: a pharmacy stock database with batches, expiry reports and a tested backup
  hi: |
    SQL डेटाबेस से सवाल पूछने की भाषा है: कौन-सा सामान बिका, किसकी उधारी बाकी है, पिछले महीने से क्या बदला। आप MySQL पर एक टेबल से शुरू करके जॉइन, विंडो फ़ंक्शन और डेटाबेस डिज़ाइन तक पहुँचते हैं। फिर डेटाबेस की देखभाल सीखते हैं और एक महीने की इंटर्नशिप में यह सब आज़माते हैं।

    ### यह कोर्स किसके लिए है

    अकाउंट्स और MIS के उन लोगों के लिए जिनका काम अब स्प्रेडशीट में नहीं समाता, डेटा एनालिसिस या टेस्टिंग सीख रहे विद्यार्थियों के लिए, और अपनी क्वेरी समझना चाहने वाले डेवलपर्स के लिए। कोई और प्रोग्रामिंग भाषा आना ज़रूरी नहीं।

    ### आप क्या बनाएँगे

    - किराना दुकान की बिक्री और उधारी की रिपोर्ट
    - कॉलेज परीक्षा का डेटाबेस, जो अमान्य अंक न ले
    - धीमे ऑर्डर डेटाबेस की ट्यूनिंग रिपोर्ट
    - फ़ाइनल प्रोजेक्ट: मेडिकल स्टोर का स्टॉक डेटाबेस, बैच, एक्सपायरी रिपोर्ट और जाँचे हुए बैकअप के साथ
highlights:
  - en: Write reports with joins and window functions
    hi: जॉइन और विंडो फ़ंक्शन से रिपोर्ट बनाना
  - en: Design tables that keep bad data out
    hi: ऐसी टेबल बनाना जिनमें गलत डेटा न जा सके
  - en: Read a query plan and choose an index
    hi: क्वेरी प्लान पढ़कर सही इंडेक्स चुनना
  - en: Back up a database and restore it
    hi: डेटाबेस का बैकअप लेना और रीस्टोर करना
syllabus:
  - title:
      en: Reading and changing data
      hi: डेटा पढ़ना और बदलना
    period:
      en: Month 1
      hi: महीना 1
    summary:
      en: Set up MySQL and work confidently with one table.
      hi: MySQL सेट करें और एक टेबल पर काम करना सीखें।
    lessons:
      - title:
          en: Your first SELECT
          hi: आपकी पहली SELECT क्वेरी
        minutes: 25
        preview:
          en: |
            A table holds one kind of thing. Each row is a record and each column is a fact about it. Suppose an `items` table has three rows: rice with 40 packets in stock, tea with 6 and sugar with 3. What should the shop reorder?

            ```sql
            SELECT name, stock
            FROM items
            WHERE stock < 10
            ORDER BY stock;
            ```

            `FROM` names the table. `WHERE` keeps the rows that pass the test. `SELECT` picks the columns, and `ORDER BY` sorts from smallest to largest. The answer is sugar, then tea. Without `ORDER BY`, MySQL promises no particular order.

            **Your turn:** which item comes first if you end with `ORDER BY stock DESC`?
          hi: |
            एक टेबल में एक तरह की चीज़ें रहती हैं। हर रो एक रिकॉर्ड है और हर कॉलम उसकी कोई जानकारी। मान लें `items` टेबल में चावल के 40, चाय के 6 और शक्कर के 3 पैकेट दर्ज हैं। दुकानदार को क्या मँगाना चाहिए?

            ```sql
            SELECT name, stock
            FROM items
            WHERE stock < 10
            ORDER BY stock;
            ```

            `FROM` टेबल का नाम बताता है। `WHERE` शर्त पूरी करने वाली रो रखता है। `SELECT` कॉलम चुनता है और `ORDER BY` छोटे से बड़े क्रम में जमाता है। जवाब है: पहले शक्कर, फिर चाय। `ORDER BY` के बिना क्रम तय नहीं होता।

            **अब आप करें:** आख़िर में `ORDER BY stock DESC` लिखें तो पहले क्या आएगा?
      - title:
          en: MySQL Workbench and importing a spreadsheet
          hi: MySQL Workbench और स्प्रेडशीट इम्पोर्ट करना
        minutes: 45
      - title:
          en: Filtering text, dates and NULL
          hi: टेक्स्ट, तारीख़ और NULL पर फ़िल्टर
        minutes: 60
      - title:
          en: INSERT, UPDATE and DELETE without accidents
          hi: सावधानी से INSERT, UPDATE और DELETE
        minutes: 45
  - title:
      en: Reports across tables
      hi: कई टेबल से रिपोर्ट
    period:
      en: Months 2-3
      hi: महीने 2-3
    summary:
      en: Answer a grocer's questions about sales, customers and dues.
      hi: बिक्री, ग्राहकों और उधारी पर किराना व्यापारी के सवालों के जवाब निकालें।
    lessons:
      - title:
          en: Totals with GROUP BY and HAVING
          hi: GROUP BY और HAVING से टोटल
        minutes: 60
      - title:
          en: Joins, and how they can double your totals
          hi: जॉइन, और उनसे टोटल दोगुना क्यों हो जाता है
        minutes: 75
      - title:
          en: Subqueries and common table expressions
          hi: सबक्वेरी और कॉमन टेबल एक्सप्रेशन
        minutes: 60
      - title:
          en: Ranks and running balances with window functions
          hi: विंडो फ़ंक्शन से रैंक और रनिंग बैलेंस
        minutes: 75
  - title:
      en: Designing a database
      hi: डेटाबेस डिज़ाइन करना
    period:
      en: Month 4
      hi: महीना 4
    summary:
      en: Plan the examination database so that each fact is stored once.
      hi: परीक्षा का डेटाबेस ऐसे बनाएँ कि हर जानकारी एक ही जगह रहे।
    lessons:
      - title:
          en: ER diagrams and normalisation
          hi: ER डायग्राम और नॉर्मलाइज़ेशन
        minutes: 75
      - title:
          en: Data types, keys and constraints
          hi: डेटा टाइप, की और कंस्ट्रेंट
        minutes: 60
      - title:
          en: Views, stored procedures and triggers
          hi: व्यू, स्टोर्ड प्रोसीजर और ट्रिगर
        minutes: 60
  - title:
      en: Speed and safety
      hi: स्पीड और सुरक्षा
    period:
      en: Month 5
      hi: महीना 5
    summary:
      en: Tune a slow database and practise recovering from mistakes.
      hi: धीमे डेटाबेस को तेज़ करें और गलती के बाद डेटा वापस लाने की प्रैक्टिस करें।
    lessons:
      - title:
          en: Indexes and EXPLAIN
          hi: इंडेक्स और EXPLAIN
        minutes: 75
      - title:
          en: Transactions and deadlocks in InnoDB
          hi: InnoDB में ट्रांज़ैक्शन और डेडलॉक
        minutes: 60
      - title:
          en: Users, privileges, backup and restore
          hi: यूज़र, अधिकार, बैकअप और रीस्टोर
        minutes: 60
  - title:
      en: Internship and final project
      hi: इंटर्नशिप और फ़ाइनल प्रोजेक्ट
    period:
      en: Month 6
      hi: महीना 6
    summary:
      en: Handle data requests in a one-month internship and complete the pharmacy database.
      hi: एक महीने की इंटर्नशिप में डेटा से जुड़े टास्क करें और मेडिकल स्टोर का डेटाबेस पूरा करें।
    lessons:
      - title:
          en: "Internship: cleaning data and checking reports"
          hi: "इंटर्नशिप: डेटा साफ़ करना और रिपोर्ट मिलाना"
        minutes: 60
      - title:
          en: "Final project: pharmacy stock and expiry"
          hi: "फ़ाइनल प्रोजेक्ट: दवाओं का स्टॉक और एक्सपायरी"
        minutes: 90
faqs:
  - question:
      en: What is the difference between SQL and MySQL?
      hi: SQL और MySQL में क्या फ़र्क़ है?
    answer:
      en: SQL is the language. MySQL is a database server that understands it. We use the free Community edition.
      hi: SQL भाषा है और MySQL उसे समझने वाला डेटाबेस सर्वर। हम इसका मुफ़्त Community एडिशन इस्तेमाल करते हैं।
  - question:
      en: Will it help with PostgreSQL, Oracle or SQL Server?
      hi: क्या यह PostgreSQL, Oracle या SQL Server में काम आएगा?
    answer:
      en: Yes. Joins, grouping and table design work much the same way. Date functions, stored procedures and administration differ, so you would need to look those up.
      hi: हाँ। जॉइन, ग्रुपिंग और टेबल डिज़ाइन लगभग एक जैसे हैं। तारीख़ के फ़ंक्शन, स्टोर्ड प्रोसीजर और एडमिनिस्ट्रेशन अलग होते हैं, उन्हें अलग से देखना होगा।
  - question:
      en: I only know Excel. Is that enough?
      hi: मुझे सिर्फ़ Excel आता है। क्या इतना काफ़ी है?
    answer:
      en: It is a good start. A filter is much like WHERE, a pivot table like GROUP BY, and VLOOKUP like a simple join.
      hi: यह अच्छी शुरुआत है। Excel का फ़िल्टर WHERE जैसा है, पिवट टेबल GROUP BY जैसी और VLOOKUP एक साधारण जॉइन जैसा।

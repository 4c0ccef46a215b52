id: 18
title:
  en: Java Intensive
  hi: जावा इंटेंसिव
summary:
  en: Go from core Java to tested Spring Boot services in twenty weeks, taught in English.
  hi: बीस हफ़्तों में core Java से Spring Boot की सर्विस तक; पढ़ाई अंग्रेज़ी में।
category: development
tutor: 3
icon: simple-icons:openjdk
status: published
level: beginner_to_advanced
languages: [en]
mode: both
duration: { count: 20, unit: week }
price: 59999
projects: 10
skills: [Java, Spring Boot, Hibernate, SQL, JUnit, Maven]
description:
  en: |-
    Java rewards people who understand its types and objects, so the first twelve weeks use no web framework. You learn the language, collections, threads and SQL, and then see how Spring Boot puts them together. Classes are in English and use a long-term support release of Java.

    ### Who it is for

    College students who have met Java only in exams, developers coming from another language, and beginners ready for steady daily work on back-end software.

    ### What you will build

    Ten projects, two in each stage:

    - An EMI calculator and a marksheet printer
    - A bank account model and a parking lot manager
    - A parallel file indexer and a payroll database
    - A clinic appointment API and a warehouse API
    - A secured order service and a final application that you design and present
  hi: |-
    Java में types और objects की समझ सबसे ज़्यादा काम आती है, इसलिए पहले बारह हफ़्ते कोई वेब फ़्रेमवर्क नहीं है। आप भाषा, collections, threads और SQL सीखते हैं, फिर देखते हैं कि Spring Boot इन्हें कैसे जोड़ता है। क्लास अंग्रेज़ी में होती है और Java के long-term support वर्ज़न पर चलती है।

    ### यह कोर्स किसके लिए है

    उन कॉलेज विद्यार्थियों के लिए जिन्होंने Java सिर्फ़ परीक्षा के लिए पढ़ी है, दूसरी भाषा से आ रहे डेवलपरों के लिए, और रोज़ मेहनत को तैयार नए लोगों के लिए।

    ### आप क्या बनाएँगे

    दस प्रोजेक्ट, हर चरण में दो:

    - EMI कैलकुलेटर और मार्कशीट प्रिंटर
    - बैंक खाते का मॉडल और पार्किंग मैनेजर
    - कई threads वाला फ़ाइल इंडेक्सर और पेरोल डेटाबेस
    - क्लिनिक अपॉइंटमेंट API और गोदाम की API
    - सुरक्षित ऑर्डर सर्विस और आपकी अपनी डिज़ाइन की हुई फ़ाइनल ऐप्लिकेशन
highlights:
  - en: Model a problem with classes, records and interfaces
    hi: किसी समस्या को classes, records और interfaces में ढालना
  - en: Choose the right collection and use threads safely
    hi: सही collection चुनना और threads सुरक्षित ढंग से चलाना
  - en: Build REST services with Spring Boot and JPA
    hi: Spring Boot और JPA से REST सर्विस बनाना
  - en: Check your code with JUnit and a real database
    hi: JUnit और असली डेटाबेस से कोड जाँचना
syllabus:
  - title:
      en: Core Java
      hi: Core Java की बुनियाद
    period:
      en: Weeks 1-4
      hi: सप्ताह 1-4
    summary:
      en: Write, run and debug small console programs.
      hi: छोटे console प्रोग्राम लिखिए, चलाइए और debug कीजिए।
    lessons:
      - title:
          en: Types, and why 155 / 2 is 77
          hi: "Types: 155 / 2 का जवाब 77 क्यों"
        minutes: 20
        preview:
          en: |-
            Every value in Java has a **type**, and the type decides what an operator does. With a JDK installed, save this as `Average.java` and run `java Average.java`:

            ```java
            public class Average {
                public static void main(String[] args) {
                    int marks = 75 + 80;
                    System.out.println(marks / 2);   // 77
                    System.out.println(marks / 2.0); // 77.5
                }
            }
            ```

            In the first division both sides are whole numbers, of type `int`, so Java drops the fraction. It does not round. In the second, `2.0` is a `double`, so the answer keeps its fraction.

            **Try it:** predict the value of `double average = marks / 2;`. It is 77.0, because the division happens before the result is stored.
          hi: |-
            Java में हर value का एक **type** होता है और उसी से तय होता है कि operator क्या करेगा। JDK इंस्टॉल करके इसे `Average.java` नाम से सेव कीजिए और `java Average.java` चलाइए:

            ```java
            public class Average {
                public static void main(String[] args) {
                    int marks = 75 + 80;
                    System.out.println(marks / 2);   // 77
                    System.out.println(marks / 2.0); // 77.5
                }
            }
            ```

            पहले भाग में दोनों संख्याएँ `int` हैं, इसलिए Java दशमलव वाला हिस्सा छोड़ देती है, राउंड नहीं करती। दूसरे में `2.0` एक `double` है, इसलिए पूरा जवाब मिलता है।

            **करके देखिए:** सोचिए `double average = marks / 2;` में क्या आएगा। जवाब 77.0 है, क्योंकि भाग पहले होता है और नतीजा बाद में रखा जाता है।
      - title:
          en: Conditions, loops and methods
          hi: शर्तें, लूप और methods
        minutes: 70
      - title:
          en: Arrays, strings and the debugger
          hi: Arrays, strings और debugger
        minutes: 65
  - title:
      en: Objects and collections
      hi: Objects और collections
    period:
      en: Weeks 5-8
      hi: सप्ताह 5-8
    summary:
      en: Design classes that protect their own rules.
      hi: ऐसी classes बनाइए जो अपने नियम खुद सँभालें।
    lessons:
      - title:
          en: Classes, records and interfaces
          hi: Classes, records और interfaces
        minutes: 75
      - title:
          en: Collections, generics, equals and hashCode
          hi: Collections, generics, equals और hashCode
        minutes: 75
      - title:
          en: Exceptions, Maven and JUnit
          hi: Exceptions, Maven और JUnit
        minutes: 65
  - title:
      en: Streams, threads and SQL
      hi: Streams, threads और SQL
    period:
      en: Weeks 9-12
      hi: सप्ताह 9-12
    summary:
      en: Process more data and keep it in a database.
      hi: ज़्यादा डेटा पर काम कीजिए और उसे डेटाबेस में रखिए।
    lessons:
      - title:
          en: Lambdas and streams
          hi: Lambdas और streams
        minutes: 65
      - title:
          en: Executors, virtual threads and shared state
          hi: Executors, virtual threads और साझा state
        minutes: 80
      - title:
          en: JVM memory and garbage collection
          hi: JVM की मेमोरी और garbage collection
        minutes: 50
      - title:
          en: SQL, JDBC and transactions
          hi: SQL, JDBC और transactions
        minutes: 75
  - title:
      en: Spring Boot
      hi: Spring Boot
    period:
      en: Weeks 13-16
      hi: सप्ताह 13-16
    summary:
      en: Serve your Java code as database-backed APIs.
      hi: अपने Java कोड को डेटाबेस वाली API में बदलिए।
    lessons:
      - title:
          en: Dependency injection and configuration
          hi: Dependency injection और configuration
        minutes: 60
      - title:
          en: REST controllers and validation
          hi: REST controllers और validation
        minutes: 70
      - title:
          en: JPA, Hibernate and the N+1 query problem
          hi: JPA, Hibernate और N+1 query की समस्या
        minutes: 80
  - title:
      en: Security and release
      hi: सुरक्षा और रिलीज़
    period:
      en: Weeks 17-20
      hi: सप्ताह 17-20
    summary:
      en: Secure, test and ship your last two applications.
      hi: आखिरी दो ऐप्लिकेशन को सुरक्षित बनाकर टेस्ट और रिलीज़ कीजिए।
    lessons:
      - title:
          en: Sign-in and roles with Spring Security
          hi: Spring Security से लॉगिन और roles
        minutes: 75
      - title:
          en: Integration tests and Docker
          hi: Integration टेस्ट और Docker
        minutes: 70
      - title:
          en: Presenting your final application
          hi: अपनी फ़ाइनल ऐप्लिकेशन पेश करना
        minutes: 90
faqs:
  - question:
      en: Is there a Hindi batch?
      hi: क्या हिंदी का बैच है?
    answer:
      en: No, this course is taught in English only. You should be able to follow a technical explanation and read documentation; fluent speech is not needed.
      hi: नहीं, यह कोर्स सिर्फ़ अंग्रेज़ी में है। तकनीकी बात समझ आना और documentation पढ़ पाना काफ़ी है, फ़र्राटेदार बोलना ज़रूरी नहीं।
  - question:
      en: Will I learn Android development?
      hi: क्या Android ऐप बनाना सीखेंगे?
    answer:
      en: No. This course is about Java on the server. For phone apps, see Flutter Development or React Native.
      hi: नहीं। यह कोर्स सर्वर पर चलने वाली Java का है। मोबाइल ऐप के लिए Flutter या React Native कोर्स देखिए।
  - question:
      en: Are data structures covered?
      hi: क्या डेटा स्ट्रक्चर पढ़ाए जाते हैं?
    answer:
      en: You use lists, sets, maps and queues, and learn what their operations cost. It is not a competitive programming course, so advanced algorithms need separate practice.
      hi: आप list, set, map और queue इस्तेमाल करते हैं और समझते हैं कि कौन-सा कब तेज़ है। यह competitive programming का कोर्स नहीं है, इसलिए कठिन algorithms का अभ्यास अलग से करना होगा।

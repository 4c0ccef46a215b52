id: 11
title:
  en: Flutter Development
  hi: फ़्लटर डेवलपमेंट (Flutter)
summary:
  en: Learn Dart and build Android and iOS apps from one codebase, from first widget to release.
  hi: Dart सीखिए और एक ही कोड से Android और iOS ऐप बनाइए, पहले widget से रिलीज़ तक।
category: development
tutor: 5
icon: simple-icons:flutter
status: published
level: all
languages: [en, hi]
mode: both
duration: { count: 6, unit: month }
price: 39999
projects: 4
skills: [Dart, Flutter, Firebase, Riverpod, SQLite]
description:
  en: |-
    Flutter draws its own interface, so one Dart codebase can look the same on Android and iOS. You begin with the language, move on to layouts and data, and spend an advanced month on animation, testing and performance. A one-month internship and two final projects finish the course.

    ### Who it is for

    Students and working people who want to make phone apps. No programming is assumed. If you already write Java or JavaScript, Dart will feel familiar and you can give more time to the interface.

    ### What you will build

    - A bill splitter that checks what people type
    - An expense diary that works without a network
    - A tiffin ordering app with sign-in and order notifications
    - An app of your own choice, tested and signed for release
  hi: |-
    Flutter अपना इंटरफ़ेस खुद बनाता है, इसलिए Dart का एक ही कोड Android और iOS पर एक जैसा दिख सकता है। शुरुआत भाषा से होती है, फिर लेआउट और डेटा आते हैं। एडवांस्ड महीने में एनिमेशन, टेस्टिंग और स्पीड पर काम होता है। अंत में एक महीने की इंटर्नशिप और दो फ़ाइनल प्रोजेक्ट हैं।

    ### यह कोर्स किसके लिए है

    उन विद्यार्थियों और नौकरीपेशा लोगों के लिए जो मोबाइल ऐप बनाना चाहते हैं। पहले से प्रोग्रामिंग आना ज़रूरी नहीं। Java या JavaScript आती है तो Dart जानी-पहचानी लगेगी।

    ### आप क्या बनाएँगे

    - बिल बाँटने वाला ऐप, जो गलत एंट्री पकड़ ले
    - बिना इंटरनेट चलने वाली खर्च की डायरी
    - लॉगिन और नोटिफ़िकेशन वाला टिफ़िन ऑर्डर ऐप
    - अपनी पसंद का एक ऐप, टेस्ट करके रिलीज़ के लिए तैयार
highlights:
  - en: Lay out screens that fit small and large phones
    hi: छोटे-बड़े हर फ़ोन पर सही बैठने वाली स्क्रीन बनाना
  - en: Keep app state in order with Riverpod
    hi: Riverpod से ऐप की state सँभालना
  - en: Add sign-in and notifications with Firebase
    hi: Firebase से लॉगिन और नोटिफ़िकेशन जोड़ना
  - en: Test, sign and prepare an app for Google Play
    hi: ऐप को टेस्ट और साइन करके Google Play के लिए तैयार करना
syllabus:
  - title:
      en: Dart foundations
      hi: Dart की बुनियाद
    period:
      en: Month 1
      hi: महीना 1
    summary:
      en: Run a first app, then learn the language behind it.
      hi: पहला ऐप चलाइए, फिर उसके पीछे की भाषा सीखिए।
    lessons:
      - title:
          en: Your first widget tree
          hi: आपका पहला widget tree
        minutes: 20
        preview:
          en: |-
            A Flutter screen is a tree of **widgets**, each with one small job. Open DartPad in your browser and run this:

            ```dart
            import 'package:flutter/material.dart';

            void main() => runApp(
              const MaterialApp(
                home: Scaffold(
                  body: Center(child: Text('Namaste, Indore')),
                ),
              ),
            );
            ```

            Read it from the inside out. `Text` shows the words. `Center` places its child in the middle. `Scaffold` gives the page its background, and `MaterialApp` supplies the theme and navigation.

            Notice that you did not set a position on the text. You wrapped it in another widget. Most Flutter layout works this way: to add space around something, wrap it in `Padding`.

            **Try it:** remove `Center` and make `Text` the body. Where do the words go?
          hi: |-
            Flutter की हर स्क्रीन **widgets** से बनती है और हर widget का एक छोटा-सा काम होता है। ब्राउज़र में DartPad खोलकर यह चलाइए:

            ```dart
            import 'package:flutter/material.dart';

            void main() => runApp(
              const MaterialApp(
                home: Scaffold(
                  body: Center(child: Text('Namaste, Indore')),
                ),
              ),
            );
            ```

            इसे अंदर से बाहर की ओर पढ़िए। `Text` शब्द दिखाता है। `Center` उसे बीच में रखता है। `Scaffold` पेज को बैकग्राउंड देता है और `MaterialApp` थीम और नेविगेशन।

            ध्यान दीजिए, आपने टेक्स्ट की जगह तय नहीं की, बस उसे दूसरे widget के अंदर रख दिया। Flutter में ज़्यादातर लेआउट ऐसे ही बनता है: आसपास जगह चाहिए तो `Padding` के अंदर रखिए।

            **करके देखिए:** `Center` हटाकर `Text` को सीधे body बनाइए। शब्द कहाँ चले गए?
      - title:
          en: Types, functions and null safety
          hi: Types, functions और null safety
        minutes: 60
      - title:
          en: Classes, collections and futures
          hi: Classes, collections और futures
        minutes: 60
  - title:
      en: Screens and navigation
      hi: स्क्रीन और नेविगेशन
    period:
      en: Month 2
      hi: महीना 2
    summary:
      en: Arrange widgets, take input and finish the bill splitter.
      hi: Widgets जमाइए, इनपुट लीजिए और बिल बाँटने वाला ऐप पूरा कीजिए।
    lessons:
      - title:
          en: Rows, columns and constraints
          hi: Row, Column और constraints
        minutes: 60
      - title:
          en: Forms and stateful widgets
          hi: फ़ॉर्म और stateful widgets
        minutes: 55
      - title:
          en: Moving between screens with go_router
          hi: go_router से एक स्क्रीन से दूसरी पर जाना
        minutes: 45
  - title:
      en: State and data
      hi: State और डेटा
    period:
      en: Month 3
      hi: महीना 3
    summary:
      en: Fetch, share and save data while you build the expense diary.
      hi: खर्च की डायरी बनाते हुए डेटा लाना, बाँटना और सेव करना सीखिए।
    lessons:
      - title:
          en: Shared state with Riverpod
          hi: Riverpod से साझा state
        minutes: 70
      - title:
          en: REST APIs and offline storage in SQLite
          hi: REST API और SQLite में ऑफ़लाइन स्टोरेज
        minutes: 75
      - title:
          en: Firebase sign-in, Firestore and notifications
          hi: Firebase लॉगिन, Firestore और नोटिफ़िकेशन
        minutes: 75
  - title:
      en: Advanced Flutter
      hi: एडवांस्ड Flutter
    period:
      en: Month 4
      hi: महीना 4
    summary:
      en: Make an app smooth and dependable, and reach the phone's own features.
      hi: ऐप को तेज़ और भरोसेमंद बनाइए और फ़ोन के अपने फ़ीचर इस्तेमाल कीजिए।
    lessons:
      - title:
          en: Animation and finding slow frames
          hi: एनिमेशन और धीमे frames की पहचान
        minutes: 60
      - title:
          en: Platform channels
          hi: Platform channels से नेटिव कोड चलाना
        minutes: 55
      - title:
          en: Widget and integration tests
          hi: Widget और integration टेस्ट
        minutes: 60
  - title:
      en: Internship
      hi: इंटर्नशिप
    period:
      en: Month 5
      hi: महीना 5
    summary:
      en: Work on a shared app with assigned tasks and code review.
      hi: टीम के ऐप पर दिए गए काम कीजिए और कोड रिव्यू लीजिए।
    lessons:
      - title:
          en: Finding your way in a team's code
          hi: टीम का लिखा कोड समझना
        minutes: 50
      - title:
          en: From bug report to merged fix
          hi: बग रिपोर्ट से सुधार merge होने तक
        minutes: 60
  - title:
      en: Final projects
      hi: फ़ाइनल प्रोजेक्ट
    period:
      en: Month 6
      hi: महीना 6
    summary:
      en: Complete the tiffin app and an idea of your own.
      hi: टिफ़िन ऐप और अपने आइडिया वाला ऐप पूरा कीजिए।
    lessons:
      - title:
          en: Building the tiffin ordering app
          hi: टिफ़िन ऑर्डर ऐप बनाना
        minutes: 90
      - title:
          en: Signing and presenting your own app
          hi: अपना ऐप साइन करना और डेमो देना
        minutes: 75
faqs:
  - question:
      en: Do I need a Mac?
      hi: क्या Mac ज़रूरी है?
    answer:
      en: No. Windows or Linux is enough for Android, which we use in class. Building the iOS version needs macOS with Xcode, or a cloud build service.
      hi: नहीं। क्लास में Android पर काम होता है, जिसके लिए Windows या Linux काफ़ी है। iOS वर्ज़न बनाने के लिए Xcode वाला Mac या कोई cloud build सेवा चाहिए।
  - question:
      en: Should I choose Flutter or React Native?
      hi: Flutter लूँ या React Native?
    answer:
      en: Choose React Native if you know React or also want web work. Choose Flutter if you are starting fresh and mainly want to build phone apps with a custom look.
      hi: React आती है या वेब का काम भी करना है तो React Native लीजिए। नई शुरुआत है और अपने डिज़ाइन के मोबाइल ऐप बनाने हैं तो Flutter लीजिए।
  - question:
      en: Will my app be on Google Play?
      hi: क्या मेरा ऐप Google Play पर आएगा?
    answer:
      en: You prepare the signed build and the listing. Publishing needs your own developer account, which Google charges for, and depends on Google's testing rules and review.
      hi: आप साइन किया हुआ build और लिस्टिंग तैयार करेंगे। पब्लिश करने के लिए अपना डेवलपर अकाउंट चाहिए, जिसकी फ़ीस Google लेता है। मंज़ूरी उसके टेस्टिंग नियमों और रिव्यू पर निर्भर है।

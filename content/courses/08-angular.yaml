id: 8
title:
  en: Angular
  hi: एंगुलर (Angular)
summary:
  en: Build well-organised front ends with Angular signals, reactive forms and RxJS.
  hi: Angular के सिग्नल, रिएक्टिव फ़ॉर्म और RxJS से व्यवस्थित फ़्रंट एंड बनाना सीखें।
category: development
tutor: 2
icon: simple-icons:angular
status: published
level: intermediate
languages: [en]
mode: both
duration: { count: 3, unit: month }
price: 21999
projects: 3
skills: [Angular, TypeScript, Signals, RxJS, Angular Material]
description:
  en: |
    Angular comes with routing, forms, an HTTP client and testing tools that are designed to work together. That helps when an application has many screens and several people working on it. This course teaches standalone components and signals, and shows you how to read the module-based code found in older projects. Classes are taught in English.

    ### Who it is for

    Developers who know HTML, CSS and JavaScript and are joining an Angular team, and Java or .NET programmers with some web experience who want to work on the front end. We introduce TypeScript as you need it.

    ### What you will build

    - A quotation builder whose totals update as you type
    - A multi-step insurance application with nominees and checks across fields
    - A final project: a warehouse dashboard with searchable tables, guarded routes and automated tests, connected to a supplied API
  hi: |
    Angular में राउटिंग, फ़ॉर्म, HTTP क्लाइंट और टेस्टिंग के टूल साथ मिलते हैं। ऐप में बहुत-सी स्क्रीन हों और कई लोग उस पर काम करें, तब यह बड़ा काम आता है। इस कोर्स में आप स्टैंडअलोन कंपोनेंट और सिग्नल सीखते हैं, और पुराने प्रोजेक्ट का मॉड्यूल वाला कोड पढ़ना भी। क्लास अंग्रेज़ी में होती है।

    ### यह कोर्स किसके लिए है

    HTML, CSS और JavaScript जानने वाले उन डेवलपर्स के लिए जो Angular टीम से जुड़ रहे हैं, और वेब का थोड़ा अनुभव रखने वाले Java या .NET प्रोग्रामर्स के लिए। TypeScript साथ-साथ सिखाई जाती है।

    ### आप क्या बनाएँगे

    - कोटेशन बिल्डर, जिसमें टाइप करते ही टोटल बदले
    - नॉमिनी की जानकारी समेत कई स्टेप वाला बीमा आवेदन
    - फ़ाइनल प्रोजेक्ट: तैयार API से जुड़ा गोदाम का डैशबोर्ड, जिसमें सर्च वाली टेबल, राउट गार्ड और ऑटोमेटेड टेस्ट हों
highlights:
  - en: Manage screen state with signals
    hi: सिग्नल से स्क्रीन की स्टेट सँभालना
  - en: Build long, typed forms with custom validation
    hi: कस्टम वैलिडेशन वाले लंबे फ़ॉर्म बनाना
  - en: Debounce and cancel requests with RxJS
    hi: RxJS से रिक्वेस्ट डिबाउंस और कैंसल करना
  - en: Organise a large app into lazy-loaded features
    hi: बड़े ऐप को ज़रूरत पर लोड होने वाले हिस्सों में बाँटना
syllabus:
  - title:
      en: Components and signals
      hi: कंपोनेंट और सिग्नल
    period:
      en: Weeks 1-3
      hi: सप्ताह 1-3
    summary:
      en: Set up a project and build a quotation that recalculates itself.
      hi: प्रोजेक्ट सेट करें और अपने आप हिसाब करने वाला कोटेशन बनाएँ।
    lessons:
      - title:
          en: "Signals: values that stay in step"
          hi: "सिग्नल: साथ-साथ बदलने वाली वैल्यू"
        minutes: 30
        preview:
          en: |
            A **signal** holds a value and tells Angular when it changes. A **computed** signal works out its value from other signals, like a formula in a spreadsheet.

            ```ts
            import { computed, signal } from "@angular/core";

            const quantity = signal(2);
            const total = computed(() => quantity() * 250);

            console.log(total()); // 500
            quantity.set(3);
            console.log(total()); // 750
            ```

            You read a signal by calling it, and change it with `set`. Notice that we never updated `total`. Angular saw that it reads `quantity`, and worked it out again when we next asked. Store only the facts and compute the rest, and your quotation's total cannot disagree with its lines.

            **Your turn:** add a `discount` signal and subtract it inside `total`.
          hi: |
            **सिग्नल** एक वैल्यू रखता है और उसके बदलने पर Angular को बताता है। **computed** सिग्नल अपनी वैल्यू दूसरे सिग्नल से निकालता है, जैसे स्प्रेडशीट का फ़ॉर्मूला।

            ```ts
            import { computed, signal } from "@angular/core";

            const quantity = signal(2);
            const total = computed(() => quantity() * 250);

            console.log(total()); // 500
            quantity.set(3);
            console.log(total()); // 750
            ```

            सिग्नल को पढ़ने के लिए उसे कॉल करते हैं और बदलने के लिए `set` लगाते हैं। ध्यान दें, हमने `total` को खुद नहीं बदला। Angular जानता है कि वह `quantity` पर निर्भर है, इसलिए दोबारा पूछने पर नया हिसाब मिला। सिर्फ़ मूल वैल्यू रखें और बाकी उनसे निकालें, तो कोटेशन का टोटल हमेशा मिलेगा।

            **अब आप करें:** `discount` सिग्नल बनाएँ और उसे `total` में से घटाएँ।
      - title:
          en: The Angular CLI and the TypeScript you need
          hi: Angular CLI और ज़रूरी TypeScript
        minutes: 60
      - title:
          en: Bindings, control flow and pipes
          hi: बाइंडिंग, कंट्रोल फ़्लो और पाइप
        minutes: 60
      - title:
          en: Inputs, outputs and content projection
          hi: इनपुट, आउटपुट और कंटेंट प्रोजेक्शन
        minutes: 45
  - title:
      en: Services and forms
      hi: सर्विस और फ़ॉर्म
    period:
      en: Weeks 4-6
      hi: सप्ताह 4-6
    summary:
      en: Carry an insurance application through several steps without losing its data.
      hi: बीमा आवेदन को बिना डेटा खोए कई स्टेप में पूरा कराएँ।
    lessons:
      - title:
          en: Dependency injection in practice
          hi: डिपेंडेंसी इंजेक्शन का इस्तेमाल
        minutes: 45
      - title:
          en: Typed reactive forms and FormArray
          hi: टाइप वाले रिएक्टिव फ़ॉर्म और FormArray
        minutes: 75
      - title:
          en: Cross-field and async validators
          hi: क्रॉस-फ़ील्ड और async वैलिडेटर
        minutes: 60
  - title:
      en: Routing and HTTP
      hi: राउटिंग और HTTP
    period:
      en: Weeks 7-9
      hi: सप्ताह 7-9
    summary:
      en: Connect many screens to an API and keep them responsive.
      hi: कई स्क्रीन को API से जोड़ें और उन्हें तेज़ बनाए रखें।
    lessons:
      - title:
          en: Child routes, guards and lazy loading
          hi: चाइल्ड राउट, गार्ड और लेज़ी लोडिंग
        minutes: 60
      - title:
          en: HttpClient and interceptors
          hi: HttpClient और इंटरसेप्टर
        minutes: 60
      - title:
          en: Search with debounceTime and switchMap
          hi: debounceTime और switchMap से सर्च
        minutes: 75
      - title:
          en: Tables and dialogs with Angular Material
          hi: Angular Material से टेबल और डायलॉग
        minutes: 60
  - title:
      en: Maintenance and final project
      hi: मेंटेनेंस और फ़ाइनल प्रोजेक्ट
    period:
      en: Weeks 10-13
      hi: सप्ताह 10-13
    summary:
      en: Learn to look after a growing codebase while completing the warehouse dashboard.
      hi: गोदाम का डैशबोर्ड पूरा करते हुए बढ़ते कोडबेस को सँभालना सीखें।
    lessons:
      - title:
          en: Testing with TestBed
          hi: TestBed से टेस्टिंग
        minutes: 60
      - title:
          en: Change detection and deferred views
          hi: चेंज डिटेक्शन और डिफ़र्ड व्यू
        minutes: 45
      - title:
          en: Reading and migrating NgModule code
          hi: NgModule वाला कोड पढ़ना और माइग्रेट करना
        minutes: 45
      - title:
          en: "Final project: the warehouse dashboard"
          hi: "फ़ाइनल प्रोजेक्ट: गोदाम का डैशबोर्ड"
        minutes: 90
faqs:
  - question:
      en: Is this course taught in Hindi?
      hi: क्या यह कोर्स हिंदी में पढ़ाया जाता है?
    answer:
      en: No, it is taught in English only. To learn Angular in Hindi, choose MEAN Stack, which is taught in both languages.
      hi: नहीं, यह सिर्फ़ अंग्रेज़ी में है। हिंदी में Angular सीखना हो तो MEAN स्टैक चुनें, जो दोनों भाषाओं में पढ़ाया जाता है।
  - question:
      en: Do I still need RxJS now that Angular has signals?
      hi: सिग्नल आने के बाद भी RxJS सीखना ज़रूरी है?
    answer:
      en: Yes, a little. Signals suit values on the screen; RxJS suits events over time, such as typing in a search box. Existing Angular projects also use it widely.
      hi: हाँ, थोड़ा-बहुत। सिग्नल स्क्रीन की वैल्यू के लिए अच्छे हैं और RxJS लगातार आने वाले इवेंट के लिए, जैसे सर्च बॉक्स में टाइपिंग। पहले से बने Angular प्रोजेक्ट में भी यह खूब मिलता है।
  - question:
      en: My company uses an older Angular version. Will this help?
      hi: मेरी कंपनी में Angular का पुराना वर्ज़न है। क्या यह कोर्स काम आएगा?
    answer:
      en: Yes. Services, routing and reactive forms carry over, and one lesson covers NgModule code. AngularJS (version 1) is a separate framework and is not taught.
      hi: हाँ। सर्विस, राउटिंग और रिएक्टिव फ़ॉर्म वहाँ भी काम आते हैं और एक लेसन NgModule वाले कोड पर है। AngularJS (वर्ज़न 1) अलग फ़्रेमवर्क है, वह इसमें नहीं पढ़ाया जाता।

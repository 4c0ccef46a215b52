id: 4
title:
  en: Full Stack with Laravel
  hi: Laravel के साथ फ़ुल स्टैक
summary:
  en: Learn PHP, MySQL and Laravel by building the billing and booking systems that businesses use.
  hi: कारोबार में काम आने वाले बिलिंग और बुकिंग सिस्टम बनाते हुए PHP, MySQL और Laravel सीखें।
category: development
tutor: 4
icon: simple-icons:laravel
status: published
level: beginner_to_advanced
languages: [en, hi]
mode: both
duration: { count: 12, unit: month }
price: 64999
projects: 5
skills: [PHP, Laravel, MySQL, Livewire, Tailwind CSS]
description:
  en: |
    Shops, schools and hotels need software that takes a booking, prints a bill and is easy to maintain. Laravel is a PHP framework well suited to that job. You first write a small application in plain PHP and MySQL, so that you understand the work Laravel later does for you. The last two months are an internship.

    ### Who it is for

    Beginners interested in agency or freelance work, and people who edit WordPress or older PHP sites and want to build their own applications. No earlier programming is expected.

    ### What you will build

    - A restaurant website styled with Tailwind CSS
    - A stock register in plain PHP and MySQL
    - A school fee portal with parent and office logins
    - A hotel booking site with test payments and confirmation mails
    - A final project: a wholesaler's billing system with GST invoices and customer ledgers
  hi: |
    दुकान, स्कूल और होटल को ऐसा सॉफ़्टवेयर चाहिए जो बुकिंग ले, बिल छापे और आसानी से सँभल जाए। PHP का फ़्रेमवर्क Laravel इस काम के लिए बढ़िया है। पहले आप सादे PHP और MySQL में छोटा ऐप लिखते हैं, ताकि समझ आए कि Laravel आपका कौन-सा काम बचाता है। आख़िरी दो महीने इंटर्नशिप के हैं।

    ### यह कोर्स किसके लिए है

    एजेंसी या फ़्रीलांस काम में रुचि रखने वाले नए विद्यार्थियों के लिए, और WordPress या पुरानी PHP साइट सँभालने वालों के लिए जो अपना ऐप बनाना चाहते हैं। पहले से प्रोग्रामिंग आना ज़रूरी नहीं।

    ### आप क्या बनाएँगे

    - Tailwind CSS से रेस्टोरेंट की वेबसाइट
    - PHP और MySQL में स्टॉक रजिस्टर
    - पालकों और ऑफ़िस के लॉगिन वाला स्कूल फ़ीस पोर्टल
    - टेस्ट पेमेंट और कन्फ़र्मेशन मेल वाली होटल बुकिंग साइट
    - फ़ाइनल प्रोजेक्ट: थोक व्यापारी का बिलिंग सिस्टम, GST इनवॉइस और खाताबही के साथ
highlights:
  - en: Write object-oriented PHP and safe SQL
    hi: ऑब्जेक्ट-ओरिएंटेड PHP और सुरक्षित SQL लिखना
  - en: Build admin screens with Blade and Livewire
    hi: Blade और Livewire से एडमिन स्क्रीन बनाना
  - en: Take payments and produce PDF invoices
    hi: पेमेंट लेना और PDF इनवॉइस बनाना
  - en: Deploy a Laravel site and hand it to a client
    hi: Laravel साइट लाइव करके क्लाइंट को सौंपना
syllabus:
  - title:
      en: How websites are made
      hi: वेबसाइट कैसे बनती है
    period:
      en: Months 1-2
      hi: महीने 1-2
    summary:
      en: See what the server and the browser each do, and make a restaurant site.
      hi: सर्वर और ब्राउज़र का काम समझें और रेस्टोरेंट की साइट बनाएँ।
    lessons:
      - title:
          en: How PHP turns data into a page
          hi: PHP डेटा से पेज कैसे बनाता है
        minutes: 30
        preview:
          en: |
            PHP runs on the server and produces HTML. The visitor's browser receives only the result, never your code. With PHP installed, save this as `index.php`:

            ```php
            <?php
            $dish = 'Dal Bafla';
            $total = 180 * 2;
            ?>
            <p><?= htmlspecialchars($dish) ?>: ₹<?= $total ?></p>
            ```

            Run `php -S localhost:8000` in that folder and open `localhost:8000` in your browser. Choose **View Source**: you will find a paragraph with ₹360, and no PHP.

            Variables start with `$`, and `<?=` prints a value. `htmlspecialchars` stops text from being read as HTML. Laravel's Blade templates take that precaution for you when you use double curly braces.

            **Your turn:** add a packing charge to the total.
          hi: |
            PHP सर्वर पर चलकर HTML बनाता है। ब्राउज़र तक सिर्फ़ नतीजा पहुँचता है, आपका कोड नहीं। PHP इंस्टॉल करके इसे `index.php` नाम से सेव करें:

            ```php
            <?php
            $dish = 'Dal Bafla';
            $total = 180 * 2;
            ?>
            <p><?= htmlspecialchars($dish) ?>: ₹<?= $total ?></p>
            ```

            उसी फ़ोल्डर में `php -S localhost:8000` चलाएँ और ब्राउज़र में `localhost:8000` खोलें। **View Source** में ₹360 वाला पैराग्राफ़ मिलेगा, PHP कहीं नहीं।

            वेरिएबल `$` से शुरू होते हैं और `<?=` वैल्यू छापता है। `htmlspecialchars` टेक्स्ट को HTML की तरह पढ़े जाने से रोकता है। Laravel के Blade टेम्पलेट में डबल कर्ली ब्रैकेट लगाने पर यह काम अपने आप होता है।

            **अब आप करें:** बिल में पैकिंग चार्ज जोड़ें।
      - title:
          en: HTML, CSS and Tailwind layouts
          hi: HTML, CSS और Tailwind से लेआउट
        minutes: 75
      - title:
          en: Menus and forms with JavaScript
          hi: JavaScript से मेन्यू और फ़ॉर्म
        minutes: 60
  - title:
      en: PHP and MySQL
      hi: PHP और MySQL
    period:
      en: Months 3-4
      hi: महीने 3-4
    summary:
      en: Write a stock register without a framework.
      hi: बिना फ़्रेमवर्क के स्टॉक रजिस्टर बनाएँ।
    lessons:
      - title:
          en: Arrays, functions, forms and sessions
          hi: ऐरे, फ़ंक्शन, फ़ॉर्म और सेशन
        minutes: 75
      - title:
          en: Tables, joins and prepared statements
          hi: टेबल, जॉइन और प्रिपेयर्ड स्टेटमेंट
        minutes: 75
      - title:
          en: Classes, Composer and Git
          hi: क्लास, Composer और Git
        minutes: 75
  - title:
      en: Laravel essentials
      hi: Laravel की ज़रूरी बातें
    period:
      en: Months 5-7
      hi: महीने 5-7
    summary:
      en: Learn the framework's conventions through a school fee portal.
      hi: स्कूल फ़ीस पोर्टल बनाते हुए फ़्रेमवर्क के तौर-तरीके सीखें।
    lessons:
      - title:
          en: Routes, controllers and Blade
          hi: राउट, कंट्रोलर और Blade
        minutes: 60
      - title:
          en: Migrations and Eloquent relationships
          hi: माइग्रेशन और Eloquent रिलेशनशिप
        minutes: 90
      - title:
          en: Validation, logins and policies
          hi: वैलिडेशन, लॉगिन और पॉलिसी
        minutes: 75
      - title:
          en: Live search and filters with Livewire
          hi: Livewire से लाइव सर्च और फ़िल्टर
        minutes: 60
  - title:
      en: Bookings and payments
      hi: बुकिंग और पेमेंट
    period:
      en: Months 8-9
      hi: महीने 8-9
    summary:
      en: Add what a hotel needs to sell its rooms online.
      hi: होटल के कमरे ऑनलाइन बुक करने के लिए ज़रूरी फ़ीचर जोड़ें।
    lessons:
      - title:
          en: Payments, webhooks and avoiding double bookings
          hi: पेमेंट, वेबहुक और डबल बुकिंग से बचाव
        minutes: 90
      - title:
          en: Queued mail, PDFs and scheduled reminders
          hi: क्यू से मेल, PDF और तय समय पर रिमाइंडर
        minutes: 60
      - title:
          en: A mobile API with Sanctum
          hi: Sanctum से मोबाइल ऐप के लिए API
        minutes: 60
  - title:
      en: Testing and hosting
      hi: टेस्टिंग और होस्टिंग
    period:
      en: Month 10
      hi: महीना 10
    summary:
      en: Check the flows that handle money and prepare a server for them.
      hi: पैसों से जुड़े फ़ीचर जाँचें और उनके लिए सर्वर तैयार करें।
    lessons:
      - title:
          en: Feature tests with Pest
          hi: Pest से फ़ीचर टेस्ट
        minutes: 60
      - title:
          en: Domains, HTTPS and queue workers on a VPS
          hi: VPS पर डोमेन, HTTPS और क्यू वर्कर
        minutes: 75
  - title:
      en: Internship and final project
      hi: इंटर्नशिप और फ़ाइनल प्रोजेक्ट
    period:
      en: Months 11-12
      hi: महीने 11-12
    summary:
      en: Take the billing system from brief to handover in a two-month internship.
      hi: दो महीने की इंटर्नशिप में बिलिंग सिस्टम को ब्रीफ़ से हैंडओवर तक ले जाएँ।
    lessons:
      - title:
          en: "Internship: briefs, estimates and change requests"
          hi: "इंटर्नशिप: ब्रीफ़, एस्टिमेट और बदलाव की माँग"
        minutes: 60
      - title:
          en: "Final project: wholesale billing and ledgers"
          hi: "फ़ाइनल प्रोजेक्ट: थोक बिलिंग और खाताबही"
        minutes: 90
faqs:
  - question:
      en: Is PHP still worth learning?
      hi: क्या आज भी PHP सीखना सही है?
    answer:
      en: Yes, if you want to build or maintain websites. PHP is actively developed, runs WordPress and Laravel, and is supported by most hosting companies. We teach its modern, typed style.
      hi: हाँ, अगर आप वेबसाइट बनाना या सँभालना चाहते हैं। PHP के नए वर्ज़न आते रहते हैं, WordPress और Laravel इसी पर चलते हैं और ज़्यादातर होस्टिंग कंपनियाँ इसे सपोर्ट करती हैं। हम टाइप के साथ आधुनिक PHP सिखाते हैं।
  - question:
      en: Will I learn React or Vue here?
      hi: क्या इसमें React या Vue है?
    answer:
      en: No. Interactive screens are built with Livewire, which lets you stay mostly in PHP. You also write an API that a React or Vue front end could use.
      hi: नहीं। इंटरैक्टिव स्क्रीन Livewire से बनती हैं, जिसमें ज़्यादातर काम PHP में ही होता है। आप API भी लिखते हैं, जिससे आगे React या Vue का फ़्रंट एंड जोड़ा जा सकता है।
  - question:
      en: Should I take SQL + MySQL first?
      hi: क्या पहले SQL + MySQL कोर्स करना होगा?
    answer:
      en: There is no need. Months 3 and 4 teach the SQL that your projects use. The separate course goes further into reporting, tuning and administration.
      hi: ज़रूरत नहीं। प्रोजेक्ट में लगने वाली SQL तीसरे और चौथे महीने में सिखाई जाती है। अलग कोर्स में रिपोर्टिंग, ट्यूनिंग और एडमिनिस्ट्रेशन गहराई से पढ़ाए जाते हैं।

id: 7
title:
  en: React JS
  hi: रिएक्ट (React JS)
summary:
  en: Turn the JavaScript you know into fast, accessible interfaces built from React components.
  hi: JavaScript आती है? अब React कंपोनेंट से तेज़ और सबके लिए आसान इंटरफ़ेस बनाना सीखें।
category: development
tutor: 1
icon: simple-icons:react
status: published
level: intermediate
languages: [en, hi]
mode: both
duration: { count: 3, unit: month }
price: 21999
projects: 3
skills: [React, Hooks, React Router, TanStack Query, Vitest]
description:
  en: |
    In React, you describe how a screen should look for the data it has, and React updates the page when that data changes. These three months are about using that idea well: where state belongs, when you need an effect, and what people see while a request is loading or after it fails. You work against ready-made APIs, so your time goes into the interface.

    ### Who it is for

    Learners who can already make a page with HTML and CSS and write JavaScript functions. It also suits jQuery developers moving to components, and back-end developers who need to build their own screens.

    ### What you will build

    - A cricket scorer with overs, extras and undo
    - A room rental search whose filters live in a shareable URL
    - A final project: a task board that works by keyboard, has tests and is published online
  hi: |
    React में आप बताते हैं कि किसी डेटा के लिए स्क्रीन कैसी दिखे, और डेटा बदलने पर React पेज अपडेट कर देता है। ये तीन महीने इसी को ठीक से समझने के हैं: स्टेट कहाँ रखें, इफ़ेक्ट कब चाहिए, और लोडिंग या एरर के समय यूज़र को क्या दिखे। API तैयार मिलती हैं, ताकि पूरा ध्यान इंटरफ़ेस पर रहे।

    ### यह कोर्स किसके लिए है

    जो HTML और CSS से पेज बना लेते हैं और JavaScript में फ़ंक्शन लिख लेते हैं। jQuery से आगे बढ़ना चाहने वालों और अपनी स्क्रीन खुद बनाना चाहने वाले बैक-एंड डेवलपर्स के लिए भी।

    ### आप क्या बनाएँगे

    - ओवर, एक्स्ट्रा रन और अनडू वाला क्रिकेट स्कोरर
    - किराए के कमरे खोजने का ऐप, जिसके फ़िल्टर लिंक से शेयर हो सकें
    - फ़ाइनल प्रोजेक्ट: कीबोर्ड से भी चलने वाला टास्क बोर्ड, जिसे आप टेस्ट करके लाइव करेंगे
highlights:
  - en: Split a design into reusable components
    hi: डिज़ाइन को दोबारा काम आने वाले कंपोनेंट में बाँटना
  - en: Choose between local, shared and server state
    hi: लोकल, शेयर्ड और सर्वर स्टेट में सही चुनाव करना
  - en: Handle loading, empty and error screens
    hi: लोडिंग, खाली और एरर वाली स्क्रीन सँभालना
  - en: Test an interface the way people use it
    hi: इंटरफ़ेस को यूज़र की तरह टेस्ट करना
syllabus:
  - title:
      en: Thinking in components
      hi: कंपोनेंट में सोचना
    period:
      en: Weeks 1-3
      hi: सप्ताह 1-3
    summary:
      en: Build the cricket scorer from small pieces that share data.
      hi: आपस में डेटा बाँटने वाले छोटे हिस्सों से क्रिकेट स्कोरर बनाएँ।
    lessons:
      - title:
          en: A component that remembers the score
          hi: स्कोर याद रखने वाला कंपोनेंट
        minutes: 30
        preview:
          en: |
            A component is a function that returns what should be on the screen. **State** is what it remembers between one drawing and the next. Put this in `App.jsx` in a React project:

            ```jsx
            import { useState } from "react";

            export default function Score() {
              const [runs, setRuns] = useState(0);
              return (
                <button onClick={() => setRuns(runs + 4)}>
                  Runs: {runs}
                </button>
              );
            }
            ```

            `useState(0)` gives you the current value and a function to change it. Calling `setRuns` asks React to run `Score` again with the new number. You never find the button and edit its text yourself. An ordinary variable would not work: changing it tells React nothing.

            **Your turn:** add buttons for a single and a six.
          hi: |
            कंपोनेंट एक फ़ंक्शन है, जो बताता है कि स्क्रीन पर क्या दिखे। दो रेंडर के बीच वह जो याद रखता है, उसे **स्टेट** कहते हैं। React प्रोजेक्ट की `App.jsx` में लिखें:

            ```jsx
            import { useState } from "react";

            export default function Score() {
              const [runs, setRuns] = useState(0);
              return (
                <button onClick={() => setRuns(runs + 4)}>
                  Runs: {runs}
                </button>
              );
            }
            ```

            `useState(0)` से मौजूदा वैल्यू और उसे बदलने का फ़ंक्शन मिलता है। `setRuns` कॉल करने पर React नए नंबर के साथ `Score` को फिर चलाता है। बटन ढूँढकर उसका टेक्स्ट आपको नहीं बदलना पड़ता। साधारण वेरिएबल से काम नहीं चलेगा, क्योंकि उसके बदलने का React को पता नहीं चलता।

            **अब आप करें:** एक रन और छक्के के बटन जोड़ें।
      - title:
          en: Vite, JSX and props
          hi: Vite, JSX और प्रॉप्स
        minutes: 45
      - title:
          en: Lists, keys and conditional rendering
          hi: लिस्ट, key और कंडीशनल रेंडरिंग
        minutes: 45
      - title:
          en: Lifting state, and undo with useReducer
          hi: स्टेट ऊपर ले जाना और useReducer से अनडू
        minutes: 60
  - title:
      en: Hooks and forms
      hi: हुक और फ़ॉर्म
    period:
      en: Weeks 4-6
      hi: सप्ताह 4-6
    summary:
      en: Collect input and share logic without tangling your components.
      hi: कंपोनेंट को उलझाए बिना इनपुट लेना और लॉजिक शेयर करना सीखें।
    lessons:
      - title:
          en: Forms, labels and validation
          hi: फ़ॉर्म, लेबल और वैलिडेशन
        minutes: 60
      - title:
          en: Effects, refs and when to avoid them
          hi: "इफ़ेक्ट और ref: कब लगाएँ, कब नहीं"
        minutes: 60
      - title:
          en: Context and custom hooks
          hi: कॉन्टेक्स्ट और कस्टम हुक
        minutes: 60
  - title:
      en: Pages and server data
      hi: पेज और सर्वर का डेटा
    period:
      en: Weeks 7-9
      hi: सप्ताह 7-9
    summary:
      en: Make a rental search that copes with a slow connection.
      hi: कमरे खोजने का ऐसा ऐप बनाएँ जो धीमे इंटरनेट पर भी चले।
    lessons:
      - title:
          en: Nested pages with React Router
          hi: React Router से नेस्टेड पेज
        minutes: 60
      - title:
          en: Filters and paging in the URL
          hi: URL में फ़िल्टर और पेज नंबर
        minutes: 45
      - title:
          en: Fetching and caching with TanStack Query
          hi: TanStack Query से डेटा लाना और कैश करना
        minutes: 75
      - title:
          en: Suspense and error boundaries
          hi: Suspense और एरर बाउंड्री
        minutes: 45
  - title:
      en: Quality and final project
      hi: क्वालिटी और फ़ाइनल प्रोजेक्ट
    period:
      en: Weeks 10-13
      hi: सप्ताह 10-13
    summary:
      en: Test, measure and publish your task board.
      hi: अपना टास्क बोर्ड टेस्ट करें, उसकी स्पीड मापें और पब्लिश करें।
    lessons:
      - title:
          en: Keyboard use and managing focus
          hi: कीबोर्ड से इस्तेमाल और फ़ोकस सँभालना
        minutes: 60
      - title:
          en: Vitest and React Testing Library
          hi: Vitest और React Testing Library
        minutes: 60
      - title:
          en: Profiling and code splitting
          hi: प्रोफ़ाइलिंग और कोड स्प्लिटिंग
        minutes: 45
      - title:
          en: "Final project: the task board"
          hi: "फ़ाइनल प्रोजेक्ट: टास्क बोर्ड"
        minutes: 90
faqs:
  - question:
      en: How much JavaScript do I need?
      hi: कितनी JavaScript आनी चाहिए?
    answer:
      en: You should be comfortable with functions, objects, map, filter and async/await. If those are new to you, MERN Stack teaches them before it starts React.
      hi: फ़ंक्शन, ऑब्जेक्ट, map, filter और async/await आने चाहिए। ये आपके लिए नए हैं तो MERN स्टैक चुनें, उसमें React से पहले ये सिखाए जाते हैं।
  - question:
      en: Is Redux included?
      hi: क्या इसमें Redux है?
    answer:
      en: No. The projects use reducers and context for shared state, and TanStack Query for server data. Knowing reducers makes Redux easier to pick up if your team uses it.
      hi: नहीं। प्रोजेक्ट में शेयर्ड स्टेट के लिए रिड्यूसर और कॉन्टेक्स्ट, और सर्वर के डेटा के लिए TanStack Query है। रिड्यूसर समझ लेने के बाद Redux सीखना आसान हो जाता है।
  - question:
      en: Will I be able to make mobile apps?
      hi: क्या इससे मोबाइल ऐप बना पाएँगे?
    answer:
      en: You will make web apps that work well in a phone's browser. Native Android and iOS apps need React Native, which uses the same ideas but is not covered here.
      hi: आप ऐसे वेब ऐप बनाएँगे जो फ़ोन के ब्राउज़र में अच्छे चलें। Android और iOS के नेटिव ऐप के लिए React Native लगता है। उसकी बुनियाद यही है, पर वह इस कोर्स में शामिल नहीं है।

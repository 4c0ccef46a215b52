id: 12
title:
  en: React Native
  hi: रिएक्ट नेटिव (React Native)
summary:
  en: Use React and TypeScript to make phone apps with maps, the camera and offline data.
  hi: React और TypeScript से मैप, कैमरा और ऑफ़लाइन डेटा वाले मोबाइल ऐप बनाइए।
category: development
tutor: 5
icon: lucide:smartphone
status: published
level: all
languages: [en, hi]
mode: both
duration: { count: 6, unit: month }
price: 39999
projects: 4
skills: [React Native, React, TypeScript, Expo, TanStack Query]
description:
  en: |-
    React Native turns React components into real Android and iOS views. This course uses Expo and TypeScript, and gives most of its time to what makes phones different from browsers: permissions, on-screen keyboards, long lists and a signal that comes and goes. The fifth month is an internship and the sixth is for final projects.

    ### Who it is for

    Web developers moving to mobile, and beginners who want one language for both. The first month teaches the JavaScript and React that you need, so earlier experience helps but is not required.

    ### What you will build

    - A habit tracker with daily reminders
    - A searchable recipe browser that reads an API
    - A field-visit app that saves photos and locations, then syncs them later
    - A booking app for a business that you choose
  hi: |-
    React Native, React के components को Android और iOS के असली views में बदलता है। कोर्स Expo और TypeScript पर चलता है। ज़्यादा समय उन बातों को मिलता है जो फ़ोन को ब्राउज़र से अलग बनाती हैं: परमिशन, कीबोर्ड, लंबी लिस्ट और आता-जाता नेटवर्क। पाँचवें महीने में इंटर्नशिप और छठे में फ़ाइनल प्रोजेक्ट हैं।

    ### यह कोर्स किसके लिए है

    मोबाइल की ओर बढ़ रहे वेब डेवलपरों के लिए, और उन नए लोगों के लिए जो दोनों काम एक भाषा में करना चाहते हैं। ज़रूरी JavaScript और React पहले महीने में सिखाई जाती है।

    ### आप क्या बनाएँगे

    - रोज़ याद दिलाने वाला हैबिट ट्रैकर
    - API से चलने वाला रेसिपी ऐप, सर्च के साथ
    - फ़ील्ड विज़िट ऐप, जो फ़ोटो और लोकेशन सेव करके बाद में सिंक करे
    - अपनी पसंद के बिज़नेस का बुकिंग ऐप
highlights:
  - en: Build tabbed apps with Expo Router
    hi: Expo Router से टैब वाले ऐप बनाना
  - en: Use the camera and location with proper permissions
    hi: सही परमिशन लेकर कैमरा और लोकेशन इस्तेमाल करना
  - en: Keep an app useful when the signal drops
    hi: नेटवर्क जाने पर भी ऐप चालू रखना
  - en: Make an installable build for testers
    hi: टेस्ट करने वालों के लिए इंस्टॉल होने वाला build बनाना
syllabus:
  - title:
      en: JavaScript and React for mobile
      hi: मोबाइल के लिए JavaScript और React
    period:
      en: Month 1
      hi: महीना 1
    summary:
      en: Learn the language and the component model on your own phone.
      hi: अपने फ़ोन पर ही भाषा और components की समझ बनाइए।
    lessons:
      - title:
          en: A tap counter with View, Text and state
          hi: View, Text और state से टैप काउंटर
        minutes: 20
        preview:
          en: |-
            React Native has no HTML. `View` groups things, and any words must sit inside `Text`. Paste this into Expo Snack in your browser:

            ```jsx
            import { useState } from 'react';
            import { Button, Text, View } from 'react-native';

            export default function App() {
              const [cups, setCups] = useState(0);
              return (
                <View style={{ padding: 48 }}>
                  <Text>Chai: {cups}</Text>
                  <Button title="+1" onPress={() => setCups(cups + 1)} />
                </View>
              );
            }
            ```

            `useState` remembers a value between renders. A tap calls `setCups`, React runs `App` again, and the new number appears. You never change the label yourself; you change the state that it shows.

            **Try it:** add a second button that resets the count to zero.
          hi: |-
            React Native में HTML नहीं होता। `View` चीज़ों को एक साथ रखता है और हर शब्द `Text` के अंदर लिखा जाता है। ब्राउज़र में Expo Snack खोलकर यह पेस्ट कीजिए:

            ```jsx
            import { useState } from 'react';
            import { Button, Text, View } from 'react-native';

            export default function App() {
              const [cups, setCups] = useState(0);
              return (
                <View style={{ padding: 48 }}>
                  <Text>Chai: {cups}</Text>
                  <Button title="+1" onPress={() => setCups(cups + 1)} />
                </View>
              );
            }
            ```

            `useState` किसी value को याद रखता है। बटन दबाने पर `setCups` चलता है, React दोबारा `App` चलाता है और नई संख्या दिखती है। लेबल आप खुद नहीं बदलते, सिर्फ़ state बदलते हैं।

            **करके देखिए:** दूसरा बटन जोड़िए जो गिनती को शून्य कर दे।
      - title:
          en: The JavaScript and TypeScript you need
          hi: काम की JavaScript और TypeScript
        minutes: 75
      - title:
          en: Props, hooks and rendering
          hi: Props, hooks और rendering
        minutes: 60
  - title:
      en: Native interfaces
      hi: नेटिव इंटरफ़ेस
    period:
      en: Month 2
      hi: महीना 2
    summary:
      en: Build the habit tracker's screens and link them together.
      hi: हैबिट ट्रैकर की स्क्रीन बनाइए और उन्हें आपस में जोड़िए।
    lessons:
      - title:
          en: Flexbox, safe areas and the keyboard
          hi: Flexbox, safe area और कीबोर्ड
        minutes: 55
      - title:
          en: Long lists with FlatList
          hi: FlatList से लंबी लिस्ट
        minutes: 50
      - title:
          en: Stacks and tabs with Expo Router
          hi: Expo Router में stack और tabs
        minutes: 55
  - title:
      en: Data and device features
      hi: डेटा और फ़ोन के फ़ीचर
    period:
      en: Months 3-4
      hi: महीने 3-4
    summary:
      en: Connect the recipe browser to an API and use the phone's hardware.
      hi: रेसिपी ऐप को API से जोड़िए और फ़ोन का हार्डवेयर इस्तेमाल कीजिए।
    lessons:
      - title:
          en: Fetching and caching with TanStack Query
          hi: TanStack Query से डेटा लाना और cache करना
        minutes: 65
      - title:
          en: Sign-in and secure token storage
          hi: लॉगिन और token को सुरक्षित रखना
        minutes: 60
      - title:
          en: Camera, maps and notifications
          hi: कैमरा, मैप और नोटिफ़िकेशन
        minutes: 70
      - title:
          en: Saving offline and syncing later
          hi: ऑफ़लाइन सेव करना, बाद में सिंक करना
        minutes: 70
  - title:
      en: Internship
      hi: इंटर्नशिप
    period:
      en: Month 5
      hi: महीना 5
    summary:
      en: Take a feature from a written request to a tested build with a team.
      hi: टीम के साथ एक फ़ीचर को लिखित माँग से टेस्ट किए हुए build तक ले जाइए।
    lessons:
      - title:
          en: Branches, reviews and daily updates
          hi: Branch, रिव्यू और रोज़ का अपडेट
        minutes: 50
      - title:
          en: Testing components and tracing crashes
          hi: Components टेस्ट करना और क्रैश की वजह खोजना
        minutes: 60
  - title:
      en: Final projects
      hi: फ़ाइनल प्रोजेक्ट
    period:
      en: Month 6
      hi: महीना 6
    summary:
      en: Finish the field-visit and booking apps and hand them to testers.
      hi: फ़ील्ड विज़िट और बुकिंग ऐप पूरे करके टेस्टिंग के लिए दीजिए।
    lessons:
      - title:
          en: Building the field-visit app
          hi: फ़ील्ड विज़िट ऐप बनाना
        minutes: 90
      - title:
          en: Planning and building your booking app
          hi: अपने बुकिंग ऐप की योजना और निर्माण
        minutes: 90
      - title:
          en: Release builds with EAS
          hi: EAS से रिलीज़ build
        minutes: 50
faqs:
  - question:
      en: Must I take React JS first?
      hi: क्या पहले React JS करना होगा?
    answer:
      en: No. The first month covers the React that this course uses. If you know it already, use that month to get comfortable with TypeScript.
      hi: नहीं। ज़रूरी React पहले महीने में पढ़ाई जाती है। पहले से आती है तो वह महीना TypeScript पक्की करने में लगाइए।
  - question:
      en: Does Expo limit what my app can do?
      hi: क्या Expo से ऐप के फ़ीचर सीमित हो जाते हैं?
    answer:
      en: The Expo Go practice app has a fixed set of native libraries. We move to development builds during the course, and those can include other libraries and your own native code.
      hi: अभ्यास वाले Expo Go ऐप में तय नेटिव लाइब्रेरी ही होती हैं। कोर्स में आगे हम development build बनाते हैं, जिसमें दूसरी लाइब्रेरी और आपका अपना नेटिव कोड भी जुड़ सकता है।
  - question:
      en: Will I write the server too?
      hi: क्या सर्वर भी बनाना सिखाएँगे?
    answer:
      en: No, your apps talk to ready-made APIs. To write your own, take MERN Stack as well; the Web and Mobile package has both courses.
      hi: नहीं, आपके ऐप तैयार API से जुड़ते हैं। अपनी API बनानी हो तो MERN Stack भी कीजिए। वेब और मोबाइल पैकेज में दोनों कोर्स हैं।

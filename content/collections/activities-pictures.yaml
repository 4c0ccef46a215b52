- picture: /samples/gallery/activities-01.svg
  caption:
    en: Three students code through the night at a hackathon
    hi: हैकाथॉन में रात भर कोड लिखते तीन विद्यार्थी
  sample: true
- picture: /samples/gallery/activities-02.svg
  caption:
    en: A teacher draws a flow chart on the whiteboard
    hi: व्हाइटबोर्ड पर फ़्लो चार्ट समझाती शिक्षिका
  sample: true
- picture: /samples/gallery/activities-03.svg
  caption:
    en: A batter hits the ball in the Sunday cricket match
    hi: रविवार के क्रिकेट मैच में शॉट लगाता बल्लेबाज़
  sample: true
- picture: /samples/gallery/activities-04.svg
  caption:
    en: Two volunteers plant and water a sapling
    hi: पौधा लगाकर पानी देते दो स्वयंसेवक
  sample: true
- picture: /samples/gallery/activities-05.svg
  caption:
    en: A student presents her app on demo day
    hi: डेमो डे पर अपना ऐप दिखाती छात्रा
  sample: true
- picture: /samples/gallery/activities-06.svg
  caption:
    en: Two students sort sticky notes in a design workshop
    hi: डिज़ाइन वर्कशॉप में स्टिकी नोट्स जमाते दो विद्यार्थी
  sample: true
- picture: /samples/gallery/activities-07.svg
  caption:
    en: Morning yoga on the terrace
    hi: छत पर सुबह का योग
  sample: true

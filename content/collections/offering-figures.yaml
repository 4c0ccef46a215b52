- label:
    en: Active Students
    hi: पढ़ रहे छात्र
  value: 150
  suffix: "+"
  sample: true
- label:
    en: Course Completion
    hi: कोर्स पूरा करने की दर
  value: 100
  suffix: "%"
  sample: true
- label:
    en: Projects Delivered
    hi: पूरे किए प्रोजेक्ट
  value: 50
  suffix: "+"
  sample: true

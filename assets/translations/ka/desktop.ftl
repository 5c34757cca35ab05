# Model-made translation. Corrections are welcome: see docs/translating.md.

## When the window fails

failure-starting =
    Shashki ფანჯარას ვერ ხსნის: { $cause }

    საჭიროა გრაფიკული გარემო და ვიდეოდრაივერი OpenGL 2.1-ის ან უფრო ახალი ვერსიის მხარდაჭერით. Windows-ზე Direct3D 12-იც გამოდგება: განაახლეთ Windows ან ვიდეობარათის დრაივერი. Linux-ზე დააყენეთ Mesa (libgl1 და libgl1-mesa-dri) და libxkbcommon-x11. დეტალები იხილეთ აქ: { $log }
failure-running =
    Shashki იძულებით დაიხურა: { $cause }

    ხელახლა გაუშვით და ბოლო ავტომატური შენახვიდან გააგრძელეთ. დეტალები იხილეთ აქ: { $log }

## Closing with work unsaved

unsaved-title = ყველაფერი შენახული არ არის
unsaved-warning = ავტომატური შენახვა ვერ მოხერხდა. თუ Shashki-ს ახლა დახურავთ, ბოლო შენახვის შემდეგ შეტანილი ცვლილებები დაიკარგება.
unsaved-close = დახურვა შენახვის გარეშე

## Where files can’t be dropped on the window

library-empty-without-drops = აქ ინახება ყველა თქვენი ნათამაშები პარტია. შეგიძლიათ PDN ფაილების იმპორტიც.

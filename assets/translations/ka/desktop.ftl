# Model-made translation. Corrections are welcome: see docs/translating.md.

## When the window fails

failure-starting =
    Shashki ფანჯარას ვერ ხსნის: { $cause }

    საჭიროა გრაფიკული გარემო და ვიდეოდრაივერი OpenGL 2.0-ის ან უფრო ახალი ვერსიის მხარდაჭერით. Windows-ზე დააყენეთ თქვენი ვიდეობარათის დრაივერი. Linux-ზე დააყენეთ Mesa (libgl1 და libgl1-mesa-dri) და libxkbcommon-x11. დეტალები იხილეთ აქ: { $log }
failure-running =
    Shashki იძულებით დაიხურა: { $cause }

    ხელახლა გაუშვით და ბოლო ავტომატური შენახვიდან გააგრძელეთ. დეტალები იხილეთ აქ: { $log }

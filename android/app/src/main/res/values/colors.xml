<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="background">#F7F4EF</color>
    <color name="ink">#26221E</color>
</resources>

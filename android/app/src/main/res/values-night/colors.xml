<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="background">#17161B</color>
</resources>

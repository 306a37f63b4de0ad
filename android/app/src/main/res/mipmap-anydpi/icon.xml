<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@color/ink" />
    <foreground android:drawable="@drawable/icon_tiles" />
    <monochrome android:drawable="@drawable/icon_digits" />
</adaptive-icon>
